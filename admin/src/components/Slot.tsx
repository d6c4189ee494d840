import { createContext, createElement, use, type ComponentType, type ReactNode } from 'react';
import type { Area, MenuEntry, SlotProps } from '../lib/area';
import { can } from '../providers/session';

export const AreasContext = createContext<Area[]>([]);

/** Whatever the areas contribute to one place. */
export function Slot<Name extends keyof SlotProps>(props: { name: Name } & SlotProps[Name]): ReactNode {
  return use(AreasContext)
    .flatMap(({ slots = {} }) => slots[props.name] ?? [])
    .filter(({ access }) => can(access))
    .map(({ component }, index) =>
      createElement(component as ComponentType<object>, { ...props, key: index }),
    );
}

export function useMenuEntries(): MenuEntry[] {
  return use(AreasContext)
    .flatMap(({ menu = [] }) => menu)
    .filter(({ access }) => can(access));
}
