// Writes the projects that are linted, into the folder that the argument names.
'use strict';
const fs = require('fs');
const path = require('path');
const {header, table} = require('./skill_table');
const {smallTables} = require('./small_tables');

function writeProject(name, files) {
  for (const [file, text] of Object.entries({'Game.uproject': '{}', ...files})) {
    const whole = path.join(process.argv[2], name, file);
    fs.mkdirSync(path.dirname(whole), {recursive: true});
    fs.writeFileSync(whole, text);
  }
}

for (const rows of [20000, 200000]) {
  writeProject(`skills${rows}`, {'Source/Game/Skill.h': header(), 'Content/Skills.json': table(rows)});
}
for (const count of [300, 3000]) writeProject(`tables${count}`, smallTables(count));
