import { Installation1798761600000 } from './00-installation';
import { Foundation1798761600001 } from './01-foundation';
import { Accounts1798761600002 } from './02-accounts';
import { Catalogue1798761600003 } from './03-catalogue';
import { Site1798761600004 } from './04-site';
import { Devices1798761600005 } from './05-devices';
import { Aftersales1798761600006 } from './06-aftersales';
import { Notices1798761600007 } from './07-notices';

export const MIGRATIONS = [
  Installation1798761600000,
  Foundation1798761600001,
  Accounts1798761600002,
  Catalogue1798761600003,
  Site1798761600004,
  Devices1798761600005,
  Aftersales1798761600006,
  Notices1798761600007,
];
