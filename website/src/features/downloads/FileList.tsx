import { fillIn, formatBytes } from '@app/contract';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PublicFileDto } from '../../api/generated';
import { useSite } from '../../api/use-site';
import { buttonClass } from '../../components/Button';
import { CopyButton } from '../../components/CopyButton';
import { WechatDownloadHint } from '../../components/WechatDownloadHint';
import { useMessages } from '../../i18n/use-messages';
import { useInWechat } from '../../lib/browser';
import { formatDay } from '../../lib/format';

function FileRow({ file }: { file: PublicFileDto }): ReactElement {
  const t = useMessages();
  const { timeZone } = useSite();
  const inWechat = useInWechat();
  const facts = [
    file.version && fillIn(t.downloads.version, { version: file.version }),
    formatBytes(file.size),
    formatDay(file.published_at ?? file.updated_at, timeZone),
  ];
  return (
    <li className="flex flex-wrap items-center gap-x-5 gap-y-3 p-5">
      <span
        aria-hidden
        className="hidden size-14 shrink-0 place-items-center rounded-lg bg-surface text-xs font-bold text-muted uppercase sm:grid"
      >
        {/\.(\w{1,4})$/.exec(file.file_name)?.[1] ?? <Download size={20} />}
      </span>
      <div className="min-w-0 flex-1 basis-60">
        <p className="font-semibold wrap-anywhere">{file.name}</p>
        {file.description && <p className="text-sm/[inherit] text-muted">{file.description}</p>}
        <div className="flex flex-wrap items-center gap-x-4 text-sm text-muted">
          <span>{facts.filter(Boolean).join(' · ')}</span>
          <span className="flex items-center gap-1">
            SHA-256 <code>{file.sha256.slice(0, 8)}…</code>
            <CopyButton iconOnly text={file.sha256} label={t.downloads.copyChecksum} />
          </span>
        </div>
      </div>
      <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
        <a
          href={file.url}
          download
          aria-label={fillIn(t.downloads.downloadFile, { name: file.name })}
          className={buttonClass({ variant: 'outline', size: 'small' })}
        >
          <Download />
          {t.downloads.download}
        </a>
        {inWechat && (
          <CopyButton text={new URL(file.url, location.origin).href} label={t.downloads.copyLink} />
        )}
      </div>
    </li>
  );
}

export function FileList({ files }: { files: PublicFileDto[] }): ReactElement {
  const t = useMessages();
  return (
    <>
      <WechatDownloadHint>{t.downloads.inWechat}</WechatDownloadHint>
      <ul className="card divide-y divide-line">
        {files.map((file) => (
          <FileRow key={file.id} file={file} />
        ))}
      </ul>
    </>
  );
}
