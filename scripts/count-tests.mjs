// Adds up the JSON reports of Jest and Playwright into one closing line.
import { readFileSync } from 'node:fs';

const total = { passed: 0, failed: 0, skipped: 0 };
for (const file of process.argv.slice(2)) {
  const report = JSON.parse(readFileSync(file, 'utf8'));
  const { stats } = report;
  total.passed += stats ? stats.expected : report.numPassedTests;
  total.failed += stats ? stats.unexpected : report.numFailedTests + report.numRuntimeErrorTestSuites;
  total.skipped += stats ? stats.skipped : report.numPendingTests;
}
console.log(`${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`);
