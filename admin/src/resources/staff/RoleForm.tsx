import {
  PERMISSION_ACTIONS,
  PERMISSION_GROUPS,
  ROLE_LIMITS,
  type Permission,
  type PermissionGroup,
} from '@app/contract';
import { Checkbox, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { Section } from '../../components/Section';
import { FieldGrid } from '../../forms/FieldGrid';
import { LimitedTextInput } from '../../forms/LimitedTextInput';
import { common } from '../../i18n/common';
import { say } from '../../i18n/text';
import { text } from './text';

const ACTIONS = Object.entries(PERMISSION_ACTIONS);

/** No screen can change what it cannot show, so every action brings "view" with it, and goes with it. */
function toggled(held: Permission[], group: PermissionGroup, name: Permission): Permission[] {
  const names = group.permissions.map((permission) => permission.name);
  const view = group.permissions
    .filter(({ action }) => action === 'view')
    .map((permission) => permission.name);
  if (!held.includes(name)) return [...new Set([...held, ...view, name])];
  return held.filter((other) => (view.includes(name) ? !names.includes(other) : other !== name));
}

export function RoleForm(): ReactElement {
  const { field } = useController<{ permissions: Permission[] }, 'permissions'>({ name: 'permissions' });
  return (
    <>
      <Section title={text.role}>
        <FieldGrid>
          <LimitedTextInput source="title" label={common.name} limit={ROLE_LIMITS.title} />
          <LimitedTextInput
            source="name"
            label={text.roleName}
            helperText={text.roleNameHint}
            limit={ROLE_LIMITS.name}
          />
        </FieldGrid>
      </Section>
      <Section title={text.permissions} flush>
        <Table>
          <TableHead>
            <TableRow>
              <TableCell>{text.subject}</TableCell>
              {ACTIONS.map(([action, label]) => (
                <TableCell key={action} align="center" padding="none" width="14%">
                  {say(label)}
                </TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {PERMISSION_GROUPS.map((group) => (
              <TableRow key={group.label.en} hover>
                <TableCell component="th" scope="row">
                  {say(group.label)}
                </TableCell>
                {ACTIONS.map(([action, label]) => {
                  const name = group.permissions.find((permission) => permission.action === action)?.name;
                  return (
                    <TableCell key={action} align="center" padding="none">
                      {name && (
                        <Checkbox
                          checked={field.value.includes(name)}
                          onChange={() => field.onChange(toggled(field.value, group, name))}
                          slotProps={{ input: { 'aria-label': `${say(label)} ${say(group.label)}` } }}
                        />
                      )}
                    </TableCell>
                  );
                })}
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </Section>
    </>
  );
}
