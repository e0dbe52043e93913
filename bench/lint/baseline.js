// What a team would write without hitcheck: parse the export, and check its types with ajv.
'use strict';
const Ajv = require('ajv');
const rows = JSON.parse(require('fs').readFileSync(process.argv[2], 'utf8'));
const valid = new Ajv({allErrors: true}).validate(require('./skill_table').schema, rows);
console.log(JSON.stringify({valid, rows: rows.length}));
