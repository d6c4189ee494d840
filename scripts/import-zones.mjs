// Which folder may import which, as zones for ESLint's `import-x/no-restricted-paths`.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Lowest first. A module imports only those of a lower layer, and only through their index.ts. */
const MODULE_LAYERS = [
  ['users', 'customers', 'wechat', 'calendar', 'media'],
  ['auth', 'notifications', 'products'],
  ['devices', 'contacts', 'site'],
  ['aftersales'],
  ['overview', 'operations', 'spreadsheets'],
];

/** Lowest first. A folder imports none of a higher layer. */
const FOLDER_LAYERS = {
  'backend/src': [['config'], ['common'], ['database'], ['modules'], ['commands']],
  'admin/src': [
    ['i18n'],
    ['api'],
    ['providers', 'lib'],
    ['hooks'],
    ['components'],
    ['forms'],
    ['references'],
    ['resources', 'dashboard', 'layout', 'areas'],
  ],
  'website/src': [['api', 'i18n', 'lib', 'components'], ['features'], ['pages'], ['app']],
};

/** The folders inside each of these meet only in a higher layer. */
const KEPT_APART = ['admin/src/resources', 'website/src/features'];

const PROJECTS = ['openapi', 'backend', 'admin', 'website'];

function foldersIn(parent) {
  const path = join(import.meta.dirname, '..', parent);
  if (!existsSync(path)) return [];
  return readdirSync(path, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? [entry.name] : [],
  );
}

function pairs(names) {
  return names.flatMap((name) => names.filter((other) => other !== name).map((other) => [name, other]));
}

function layerOfModule(name) {
  const layer = MODULE_LAYERS.findIndex((names) => names.includes(name));
  if (layer < 0) throw new Error(`Give the module "${name}" a layer in scripts/import-zones.mjs`);
  return layer;
}

const moduleZones = pairs(foldersIn('backend/src/modules')).map(([name, other]) => {
  const zone = { target: `backend/src/modules/${name}`, from: `backend/src/modules/${other}` };
  if (other === 'auth') return { ...zone, message: 'Modules take their access rules from common/access.' };
  if (layerOfModule(other) >= layerOfModule(name))
    return { ...zone, message: `${other} is not below ${name}.` };
  return { ...zone, except: ['index.ts'], message: `Import from ${other}'s index.ts.` };
});

const folderZones = Object.entries(FOLDER_LAYERS).flatMap(([root, layers]) =>
  layers.slice(0, -1).map((layer, index) => ({
    target: layer.map((name) => `${root}/${name}`),
    from: layers.slice(index + 1).flatMap((higher) => higher.map((name) => `${root}/${name}`)),
    message: 'Imports point to a lower layer: see scripts/import-zones.mjs.',
  })),
);

const siblingZones = KEPT_APART.flatMap((root) =>
  pairs(foldersIn(root)).map(([name, other]) => ({
    target: `${root}/${name}`,
    from: `${root}/${other}`,
    message: 'Move the shared piece down a layer, or bring the two together in a higher one.',
  })),
);

const projectZones = pairs(PROJECTS).map(([name, other]) => ({
  target: name,
  from: other,
  message: 'Projects share code only through @app/contract.',
}));

export const IMPORT_ZONES = [...moduleZones, ...folderZones, ...siblingZones, ...projectZones];
