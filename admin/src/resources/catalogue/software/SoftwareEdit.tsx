import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { getSoftwareSecret, type SoftwareDto } from '../../../api/generated';
import { CopyButton } from '../../../components/CopyButton';
import { Fact, Facts } from '../../../components/Facts';
import { Section } from '../../../components/Section';
import { EditPage } from '../../../forms/EditPage';
import { useRecordAction } from '../../../hooks/use-record-action';
import { can } from '../../../providers/session';
import { SoftwareForm } from './SoftwareForm';
import { text } from './text';

function SecretSection({ id }: { id: number }): ReactElement {
  const [secret, setSecret] = useState<string>();
  const { run, pending } = useRecordAction(() => getSoftwareSecret(id), {
    onSuccess: (reply) => setSecret(reply.secret),
    refresh: false,
  });
  return (
    <Section title={text.secret} hint={text.secretHint}>
      {secret ? (
        <Facts>
          <Fact label={text.softwareId}>{id}</Fact>
          <Fact label={text.secret}>
            <code>{secret}</code> <CopyButton value={secret} />
          </Fact>
        </Facts>
      ) : (
        <Button variant="outlined" loading={pending} onClick={() => run()}>
          {text.reveal}
        </Button>
      )}
    </Section>
  );
}

export default function SoftwareEdit(): ReactElement {
  return (
    <EditPage<SoftwareDto> title={({ name }) => name} deleteConsequence={text.deleteConsequence}>
      {({ id }) => (
        <>
          <SoftwareForm />
          {can('superuser') && <SecretSection id={id} />}
        </>
      )}
    </EditPage>
  );
}
