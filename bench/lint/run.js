// Times whole processes in turn, and takes the median of each.
'use strict';
const assert = require('assert');
const {spawnSync} = require('child_process');
const fs = require('fs');
const os = require('os');
const path = require('path');

const rounds = 9;
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hitcheck-bench-'));
process.on('exit', () => fs.rmSync(folder, {recursive: true}));

// Another process writes them, since a large one is slow to start each contender.
assert.strictEqual(spawnSync(process.execPath, [path.join(__dirname, 'write_projects.js'), folder]).status, 0);

function measure(command, check) {
  const start = process.hrtime.bigint();
  const done = spawnSync('/usr/bin/time', ['-q', '-f', '%M', ...command], {encoding: 'utf8', maxBuffer: 1e8});
  const seconds = Number(process.hrtime.bigint() - start) / 1e9;
  check(JSON.parse(done.stdout));
  return {seconds, megabytes: Number(done.stderr) / 1024};
}

function lint(project, rules) {
  return () => measure([process.argv[2], 'lint', path.join(folder, project), '--format', 'json'], (report) => {
    assert.deepStrictEqual(report.findings.map((finding) => finding.rule), rules);
  });
}

const skillFaults = ['min-above-max', 'unknown-enum-entry'];
const file = path.join(folder, 'skills20000/Content/Skills.json');
const contenders = {
  baseline: () => measure([process.execPath, path.join(__dirname, 'baseline.js'), file],
                          (report) => assert.deepStrictEqual(report, {valid: true, rows: 20000})),
  ours: lint('skills20000', skillFaults),
  tenfold: lint('skills200000', skillFaults),
  tables: lint('tables300', ['wrong-type']),
  tenfoldTables: lint('tables3000', ['wrong-type']),
};
const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
for (let round = 0; round < rounds; ++round) {
  for (const [name, run] of Object.entries(contenders)) samples[name].push(run());
}

const median = (name, key) => samples[name].map((one) => one[key]).sort((a, b) => a - b)[rounds >> 1];
const short = (number) => Number(number.toPrecision(3));
console.log(JSON.stringify({
  name: 'lint',
  file_megabytes: short(fs.statSync(file).size / 1e6),
  baseline_seconds: short(median('baseline', 'seconds')),
  seconds: short(median('ours', 'seconds')),
  baseline_megabytes: short(median('baseline', 'megabytes')),
  megabytes: short(median('ours', 'megabytes')),
  tenfold_time_factor: short(median('tenfold', 'seconds') / median('ours', 'seconds')),
  small_tables_seconds: short(median('tables', 'seconds')),
  tenfold_tables_time_factor: short(median('tenfoldTables', 'seconds') / median('tables', 'seconds')),
  ratio: short(median('baseline', 'seconds') / median('ours', 'seconds')),
}));
