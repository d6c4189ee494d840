import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { reportFault, type FaultReportDto } from '../../api/generated';
import { ConsentFields } from '../../components/ConsentFields';
import { Form } from '../../components/Form';
import { useMessages } from '../../i18n/use-messages';
import { portalPaths } from '../../lib/portal-paths';
import { toast } from '../../lib/toast';
import { useDraft } from '../../lib/use-draft';
import { ContactFields } from './ContactFields';
import { rememberReport } from './EarlierReports';
import { FaultFields } from './FaultFields';
import { linkCalls } from './order-calls';
import { useAttach } from './uploads';

/** With a label the machine is known, and with it the company and the place. */
export function ReportForm({ label }: { label?: string }): ReactElement {
  const t = useMessages('portal');
  const form = useForm<FaultReportDto>();
  const discardDraft = useDraft(form, `report ${label ?? ''}`);
  const [files, setFiles] = useState<File[]>([]);
  const attach = useAttach();
  const navigate = useNavigate();

  const submit = async (values: FaultReportDto): Promise<void> => {
    const { token, order_number } = await reportFault({ ...values, label });
    discardDraft();
    rememberReport({ token, order_number });
    attach(linkCalls(token), files);
    toast(t.newOrder.sent);
    await navigate(portalPaths.track(token), { replace: true });
  };

  return (
    <Form
      form={form}
      onSubmit={submit}
      submitLabel={t.newOrder.submit}
      className="grid-cols-1 sm:grid-cols-2"
    >
      <FaultFields files={files} setFiles={setFiles} />
      <ContactFields withPlace={!label} />
      <ConsentFields />
    </Form>
  );
}
