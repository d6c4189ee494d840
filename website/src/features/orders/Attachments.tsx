import { formatBytes, sizedUrl } from '@app/contract';
import { CirclePlay, FileText } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { OutsideAttachmentDto, TrackedOrderDto } from '../../api/generated';
import { Dialog } from '../../components/Dialog';
import { Panel } from '../../components/portal/Panel';
import { WechatDownloadHint } from '../../components/WechatDownloadHint';
import { useMessages } from '../../i18n/use-messages';
import { AddFiles } from './AddFiles';
import type { OrderCalls } from './order-calls';
import { UploadList } from './UploadList';
import { useAttach, useUploads } from './uploads';

const TILE =
  'flex aspect-square w-full flex-col items-center justify-center gap-1 overflow-hidden rounded-lg border border-line bg-surface text-xs text-muted hover:border-edge';

const isPicture = ({ type }: OutsideAttachmentDto): boolean => type.startsWith('image/');
const isDownload = ({ type }: OutsideAttachmentDto): boolean => !/^(image|video)\//.test(type);

function Tile({ file, onOpen }: { file: OutsideAttachmentDto; onOpen: () => void }): ReactElement {
  const caption = (
    <>
      <span className="max-w-full truncate px-2 text-ink">{file.name}</span>
      {formatBytes(file.size)}
    </>
  );
  if (isDownload(file)) {
    return (
      <a href={file.url} download className={TILE}>
        <FileText />
        {caption}
      </a>
    );
  }
  return (
    <button type="button" className={TILE} onClick={onOpen}>
      {isPicture(file) ? (
        <img
          src={sizedUrl(file.url, 320)}
          alt={file.name}
          loading="lazy"
          className="size-full object-cover"
        />
      ) : (
        <>
          <CirclePlay />
          {caption}
        </>
      )}
    </button>
  );
}

export function Attachments({ order, calls }: { order: TrackedOrderDto; calls: OrderCalls }): ReactElement {
  const t = useMessages('portal');
  const [shown, setShown] = useState<OutsideAttachmentDto>();
  const attach = useAttach();
  const { attachments } = order;
  const count = attachments.filter(({ sender }) => sender !== 'staff').length + useUploads(calls).length;
  return (
    <Panel title={t.files.title}>
      {attachments.some(isDownload) && <WechatDownloadHint>{t.files.inWechat}</WechatDownloadHint>}
      <ul className="mb-4 grid grid-cols-3 gap-2 empty:hidden sm:grid-cols-4">
        {attachments.map((file) => (
          <li key={file.id}>
            <Tile file={file} onOpen={() => setShown(file)} />
            {file.sender === 'staff' && (
              <p className="mt-1 text-center text-xs text-muted">{t.files.fromStaff}</p>
            )}
          </li>
        ))}
      </ul>
      <UploadList calls={calls} />
      <AddFiles count={count} onAdd={(files) => attach(calls, files)} />
      {shown && (
        <Dialog title={shown.name} onClose={() => setShown(undefined)} wide>
          {isPicture(shown) ? (
            <img src={sizedUrl(shown.url, 1920)} alt={shown.name} className="mx-auto max-h-[75vh]" />
          ) : (
            <video src={shown.url} controls autoPlay playsInline className="max-h-[75vh] w-full" />
          )}
        </Dialog>
      )}
    </Panel>
  );
}
