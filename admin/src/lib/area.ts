import type { Permission } from '@app/contract';
import type { ComponentType } from 'react';
import type { ResourceProps } from 'react-admin';

/** What someone must hold to see a thing. Left out, every member of staff sees it. */
export type Access = Permission | 'superuser';

type SubjectOf<Name> = Name extends `${infer Module}.view_${infer Resource}`
  ? `${Module}.${Resource}`
  : never;

export interface ResourceDescription extends Pick<ResourceProps, 'recordRepresentation'> {
  /** The API's path name, such as `aftersales-orders`. */
  name: string;
  label: string;
  /** `aftersales.order` stands for its view, add, change and delete permissions. */
  access: SubjectOf<Permission> | 'superuser';
  list?: ComponentType;
  show?: ComponentType;
  create?: ComponentType;
  edit?: ComponentType;
}

export interface PageDescription {
  path: string;
  access?: Access;
  component: ComponentType;
}

export interface MenuEntry {
  group: 'service' | 'customers' | 'website' | 'system';
  label: string;
  to: string;
  icon: ComponentType;
  access?: Access;
}

/** The places where an area can add to another's screen, and the props that it gets there. */
export interface SlotProps {
  appBar: object;
  /** `filter` and `sort` are the list's present ones. */
  listActions: { resource: string; filter: Record<string, unknown>; sort: { field: string; order: string } };
  customerPanels: { customerId: number };
  /** What is missing or broken in the installation. It comes first on the page. */
  dashboardAlerts: object;
  dashboardCards: object;
}

/** One part of the admin. Its index is in the first load, so screens and slot components are loaded on demand. */
export interface Area {
  resources?: ResourceDescription[];
  pages?: PageDescription[];
  /** Shown with no menu or app bar. */
  printPages?: PageDescription[];
  menu?: MenuEntry[];
  slots?: { [Name in keyof SlotProps]?: { access?: Access; component: ComponentType<SlotProps[Name]> }[] };
}
