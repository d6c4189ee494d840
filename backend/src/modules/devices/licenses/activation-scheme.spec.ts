import { activationCodeOf } from './activation-scheme';

const inputs = {
  secret: 'test-secret',
  softwareId: 7,
  serial: 'SN-001',
  phone: '13800138000',
  version: '1.0',
};

it.each([
  ['md5 no.1', '62D211399EE46D8F5D37A7578759A5A7'],
  ['md5 no.2', '013FB3409756E3CD4C73E015D998AA3E'],
  ['md5 no.3', 'C363913BA5D37DF95416917A15232ADC'],
  ['aes no.1', 'B0E6C52BABC4CB96A4F7878301FED88E14A828CAF99A60B1510862B44AE6F35C'],
] as const)('%s gives the documented code', (scheme, code) => {
  expect(activationCodeOf({ ...inputs, scheme })).toBe(code);
});
