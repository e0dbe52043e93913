// A skill table as Unreal exports it, with every field written out, and the JSON Schema of its types.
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

// The last row's range is reversed, so that a run which stops early is noticed.
function table(rows) {
  const skills = Array.from({length: rows}, (_, index) => skill(index + 1));
  skills[rows - 1].AttackData[0].HealthDamageAmountMax = 1;
  return JSON.stringify(skills, null, '\t');
}

function schemaOf(value) {
  if (Array.isArray(value)) return {type: 'array', items: schemaOf(value[0])};
  if (typeof value !== 'object') return {type: typeof value};
  const properties = Object.entries(value).map(([key, member]) => [key, schemaOf(member)]);
  return {type: 'object', properties: Object.fromEntries(properties)};
}

module.exports = {table, schema: schemaOf([skill(10)])};
