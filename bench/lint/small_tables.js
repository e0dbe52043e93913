// A project's files, by name: many small tables that each have a row struct of their own.
'use strict';

// Each table refers to the one before it. The last has a word for a number.
function smallTables(count) {
  const files = {};
  for (let index = 0; index < count; ++index) {
    const noun = [...String(index)].map((digit) => 'abcdefghij'[digit]).join('');
    const columns = {Level: 'int32', Cooldown: 'float', [`Power${noun}`]: 'float', [`Reach${noun}`]: 'float'};
    const members = Object.entries(columns).map(([name, type]) => `  UPROPERTY() ${type} ${name};\n`);
    files[`Source/Game/Row${noun}.h`] = `USTRUCT() struct FRow${noun} : public FTableRowBase {
${members.join('')}  UPROPERTY() FDataTableRowHandle Link;\n};\n`;
    const link = (row) => index === 0 ? '' : `"(DataTable=/Game/DT_${index - 1}.DT_${index - 1},RowName=r${row})"`;
    const rows = Array.from({length: 20}, (_, row) => `r${row},${row + 1},1.5,${10 + row},100,${link(row)}\n`);
    if (index === count - 1) rows.push('last,many,1.5,10,100,\n');
    files[`Content/DT_${index}.csv`] = `---,${Object.keys(columns)},Link\n${rows.join('')}`;
  }
  return files;
}

module.exports = {smallTables};
