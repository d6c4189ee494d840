import { CircleCheck, Download } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactElement } from 'react';
import type { RegistrationDto } from '../../api/generated';
import { buttonClass } from '../../components/Button';
import { CopyButton } from '../../components/CopyButton';
import { Notice } from '../../components/Notice';
import { useMessages } from '../../i18n/use-messages';
import { takeFocus, useInWechat } from '../../lib/browser';

export default function ActivationCode({
  serial,
  registration,
}: {
  serial: string;
  registration: RegistrationDto;
}): ReactElement {
  const t = useMessages('devices');
  const { company_name, phone_number, activation_code: code, license_url } = registration;
  const inWechat = useInWechat();

  return (
    <div className="grid gap-6">
      <div>
        <h2 ref={takeFocus} tabIndex={-1} className="flex items-center gap-2 text-2xl outline-none">
          <CircleCheck className="shrink-0 text-good" />
          {t.result.title}
        </h2>
        <p className="mt-2 wrap-anywhere text-muted">
          {company_name || phone_number} · {serial}
        </p>
      </div>
      <div className="grid items-center gap-5 rounded-lg bg-surface p-5 sm:grid-cols-[1fr_auto]">
        <div className="min-w-0">
          <h3 className="text-sm">{t.result.code}</h3>
          {/* Spaced for the eye alone: what is selected and copied has no spaces. */}
          <code className="mt-2 block max-w-[21ch] font-mono text-xl font-semibold select-all">
            {code.match(/.{1,4}/gu)?.map((group, place) => (
              <span key={place} className="mr-2.5 inline-block">
                {group}
              </span>
            ))}
          </code>
          <p className="mt-3 text-sm text-muted">{t.result.hint}</p>
        </div>
        <QRCodeSVG
          value={code}
          size={176}
          level="M"
          marginSize={4}
          title={t.result.qrCode}
          className="mx-auto rounded-md"
        />
      </div>
      {inWechat && <Notice tone="warn">{t.result.inWechat}</Notice>}
      <div className="grid gap-3 sm:flex sm:flex-wrap">
        {!inWechat && (
          <a href={license_url} download className={buttonClass({ size: 'small' })}>
            <Download />
            {t.result.download}
          </a>
        )}
        <CopyButton text={code} label={t.result.copyCode} />
        <CopyButton text={location.origin + license_url} label={t.result.copyLink} />
      </div>
    </div>
  );
}
