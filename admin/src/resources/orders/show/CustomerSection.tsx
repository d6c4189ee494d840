import { hasPrivateLink } from '@app/contract';
import type { ReactElement } from 'react';
import type { DeviceSummaryDto, OrderDto } from '../../../api/generated';
import { DialogButton } from '../../../components/DialogButton';
import { Fact, Facts } from '../../../components/Facts';
import { TextLink } from '../../../components/links';
import { Section } from '../../../components/Section';
import { EditDialog } from '../../../forms/EditDialog';
import { common } from '../../../i18n/common';
import { dotted } from '../../../lib/names';
import { showPath } from '../../../lib/paths';
import { can } from '../../../providers/session';
import { CustomerLink } from '../../../references/CustomerLink';
import { WarrantyChip } from '../../../references/device-notes';
import { ORDERS } from '../../../references/order-paths';
import { DeviceInput } from '../form/DeviceInput';
import { text } from '../text';
import { LinkCustomer } from './LinkCustomer';
import { PrivateLink } from './PrivateLink';
import { showText } from './text';

function DeviceFacts({
  device,
  covered,
}: {
  device: DeviceSummaryDto;
  covered: boolean | null;
}): ReactElement {
  const name = dotted(device.serial_number, device.name);
  return (
    <>
      <Fact label={text.device}>
        {can('devices.view_device') ? <TextLink to={showPath('devices', device.id)}>{name}</TextLink> : name}
      </Fact>
      <Fact label={showText.model}>{device.product?.name}</Fact>
      <Fact label={showText.warrantyEnd}>{device.warranty_ends_on}</Fact>
      {covered !== null && (
        <Fact label={showText.warranty}>
          <WarrantyChip covered={covered} />
        </Fact>
      )}
    </>
  );
}

export function CustomerSection({ order }: { order: OrderDto }): ReactElement {
  const { customer, device } = order;
  const editable = can('aftersales.change_order');
  const pickDevice = editable && !device && can('devices.view_device') && (
    <DialogButton label={showText.pickDevice} size="small" variant="text">
      {(close) => (
        <EditDialog title={showText.pickDevice} resource={ORDERS} record={order} onClose={close}>
          <DeviceInput />
        </EditDialog>
      )}
    </DialogButton>
  );

  return (
    <Section title={showText.account} actions={pickDevice}>
      <Facts>
        <Fact label={common.customer}>
          <CustomerLink customer={customer} />
        </Fact>
        {customer?.remark && <Fact label={common.remark}>{customer.remark}</Fact>}
        {device ? (
          <DeviceFacts device={device} covered={order.in_warranty} />
        ) : (
          <Fact label={text.device}>{null}</Fact>
        )}
      </Facts>
      {!customer && editable && can('customers.view_customer') && <LinkCustomer order={order} />}
      {editable && hasPrivateLink(order.source) && <PrivateLink orderId={order.id} />}
    </Section>
  );
}
