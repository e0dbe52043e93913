// A skill table as Unreal exports it, with every field written out, and its types as a C++ header
// and as a JSON Schema.
'use strict';

const vector = (X, Y, Z) => ({X, Y, Z});

function attack(id) {
  return {
    HealthDamageAmountMin: 5 + id % 20,
    HealthDamageAmountMax: 25 + id % 31,
    StaminaDamageAmount: id % 7,
    AttackType: ['Normal', 'Pierce', 'Slash'][id % 3],
    AttackElementalAttribute: ['None', 'Fire', 'Water', 'Grass'][id % 4],
    HitBoxData: {
      DetectionType: ['Line', 'Sphere', 'Capsule', 'Box'][id % 4],
      MeshComponentTag: 'WeaponMesh',
      StartSocketName: 'BladeBase',
      EndSocketName: 'BladeTip',
      Radius: 10.5 + id % 9,
      HalfHeight: 30,
      BoxExtent: vector(15, 15, 15),
      bUseInterpolation: id % 2 === 0,
      InterpolationSteps: 4,
    },
    bEnableHitStop: id % 5 === 0,
    HitStopDuration: 0.1,
    KnockBackForce: id % 100,
    bUseCustomKnockBackDirection: false,
    KnockBackDirection: vector(1, 0, 0),
    FireVFX_N: 'None',
    FireVFX2_N: 'None',
    FireSFX: 'None',
    HitSFX: `/Script/Engine.SoundWave'/Game/Sounds/Hit_${id}.Hit_${id}'`,
    HitVFX_P: 'None',
    HitVFX_N: 'None',
    VFXScale: 1,
  };
}

function skill(id) {
  return {
    Name: `Skill_${id}`,
    SkillID: id,
    SkillClass: "/Script/CoreUObject.Class'/Script/Game.MeleeAttack'",
    StaminaCosts: [{Cost: 10 + id % 30, Phase: 'OnActivate'}],
    ItemCosts: id % 10 ? [] : [{RefKind: 'FixedItemID', ItemID: 500, Count: 1, Phase: 'OnFire'}],
    CastRange: 1500,
    CoolTime: (id % 20) / 4,
    FireInvokeTime: -1,
    PostDelayTime: -1,
    Montage: `/Script/Engine.AnimMontage'/Game/Animation/AM_${id}.AM_${id}'`,
    AttackData: id % 10 ? [attack(id)] : [attack(id), attack(id + 1)],
    ElementClass: 'None',
    NextSkillID: id % 8 ? 0 : id - 1,
  };
}

// The last row has a reversed range and an entry that its enum lacks, so that a run which stops
// early, or checks no types, is noticed.
function table(rows) {
  const skills = Array.from({length: rows}, (_, index) => skill(index + 1));
  skills[rows - 1].AttackData[0].HealthDamageAmountMax = 1;
  skills[rows - 1].AttackData[0].AttackType = 'Slahs';
  return JSON.stringify(skills, null, '\t');
}

const enums = {
  AttackType: ['Normal', 'Pierce', 'Slash'],
  AttackElementalAttribute: ['None', 'Fire', 'Water', 'Grass'],
  DetectionType: ['Line', 'Sphere', 'Capsule', 'Box'],
  Phase: ['OnActivate', 'OnFire'],
  RefKind: ['FixedItemID'],
};

function schemaOf(value) {
  if (Array.isArray(value)) return {type: 'array', items: schemaOf(value[0])};
  if (typeof value !== 'object') return {type: typeof value};
  const properties = Object.entries(value).map(([key, member]) => [key, schemaOf(member)]);
  return {type: 'object', properties: Object.fromEntries(properties)};
}

// The C++ type of a field. The declarations that it needs are added to `declared`.
function typeOf(name, value, declared) {
  if (Array.isArray(value)) return `TArray<${typeOf(name, value[0], declared)}>`;
  if (name in enums) {
    declared.set(name, `UENUM() enum class E${name} : uint8 { ${enums[name].join(', ')} };`);
    return `E${name}`;
  }
  if (typeof value === 'boolean') return 'bool';
  if (typeof value === 'number') return /ID$|Count|Steps/.test(name) ? 'int32' : 'float';
  if (name.endsWith('Class')) return 'TSubclassOf<UObject>';
  if (typeof value === 'string') return /FX|Montage/.test(name) ? 'TObjectPtr<UObject>' : 'FName';
  if ('X' in value) return 'FVector';
  const members = Object.entries(value).filter(([key]) => key !== 'Name')
      .map(([key, member]) => `  UPROPERTY(EditAnywhere) ${typeOf(key, member, declared)} ${key};\n`);
  const base = 'Name' in value ? ' : public FTableRowBase' : '';
  declared.set(name, `USTRUCT() struct F${name}${base} {\n${members.join('')}};`);
  return `F${name}`;
}

function header() {
  const declared = new Map([['class', 'UCLASS() class UMeleeAttack : public UObject {};']]);
  typeOf('SkillRow', skill(10), declared);
  return [...declared.values()].join('\n');
}

module.exports = {table, header, schema: schemaOf([skill(10)])};
