import { randomBytes } from 'node:crypto';
import { SHEET_LIMITS, wording } from '@app/contract';
import { edited, workbook } from '../../../../test/sheet-factories';
import { readTable } from './read-table';

const SHEET = 'xl/worksheets/sheet1.xml';

async function read(file: string | Buffer) {
  const table = await readTable({
    bytes: Buffer.from(file),
    headings: [
      ['手机号', 'phone'],
      ['电话', 'phone'],
      ['姓名', 'name'],
      ['fullname', 'name'],
    ],
    needed: { groups: [['phone']], names: wording('手机号', 'Phone') },
  });
  const rows = table.batches.flatMap((batch) => JSON.parse(batch));
  return { ...table, rows, cells: rows.map(({ cells }) => cells), numbers: rows.map(({ number }) => number) };
}

describe('CSV', () => {
  const text = '姓名,手机号\r\n张三,138\r\n';

  it.each<[string, string | Buffer]>([
    ['UTF-8 with a byte order mark', `\ufeff${text}`],
    ['GBK', Buffer.from('d0d5c3fb2ccad6bbfabac50d0ad5c5c8fd2c3133380d0a', 'hex')],
    ['UTF-16 with tabs', Buffer.from(`\ufeff${text.replaceAll(',', '\t')}`, 'utf16le')],
    ['semicolons under a title with commas', `客户,2026,第一批\n\n${text.replaceAll(',', ';')}`],
    ['a line that names the separator', `sep=;\n${text.replaceAll(',', ';')}`],
    ['old line ends, and spaces before quotes', '姓名, 手机号\r"张三", "138"'],
    ['decorated headers', '*Full_Name ,手机号（必填）\n张三,138'],
  ])('reads %s', async (_, file) => {
    expect((await read(file)).cells).toEqual([['张三', '138']]);
  });

  it('keeps empty cells between tabs in their place', async () => {
    expect((await read('甲\t姓名\t手机号\n\t\t138\n')).cells).toEqual([[null, '138']]);
  });

  it('numbers rows as a spreadsheet does, and names what it left out', async () => {
    const table = await read(
      '标题\n姓名,电话,手机号,传真,\n"两\n行",1,138,,\n\n姓名,电话,手机号,传真,\n李四,,139,,x\n合计,,277,,\n',
    );
    expect(table).toMatchObject({
      numbers: [3, 6],
      ignoredColumns: ['电话', '传真', '(E)'],
      skippedRows: [5, 7],
    });
  });

  it('marks a row that an unquoted comma has shifted', async () => {
    expect((await read('姓名,手机号\n张,三,138')).rows[0].isShifted).toBe(true);
  });

  it.each<[string, string | Buffer, RegExp, number | null]>([
    ['nothing', '', /empty/, null],
    ['no header', '张三,138', /No header.*Phone/, null],
    ['one header twice', '手机号,手机号\n1,2', /mean the same/, 1],
    ['an open quote', '姓名,手机号\n张三,138\n"李四,139\n王五,137', /never closed/, 3],
    ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /\.xls/, null],
    ['too many columns', `手机号\n${'1,'.repeat(SHEET_LIMITS.columns + 1)}`, /columns/, 2],
    ['too many rows', `手机号\n${'1\n'.repeat(SHEET_LIMITS.rows + 1)}`, /100000 rows/, null],
  ])('refuses %s', async (_, file, cause, row) => {
    await expect(read(file)).rejects.toMatchObject({ message: expect.stringMatching(cause), row });
  });
});

describe('a workbook', () => {
  const header = ['姓名', '手机号'];

  it('gives the table of the right sheet, and names the others', async () => {
    const file = await workbook({
      说明: [['请勿'], ['修改']],
      旧: [header, ['旧', 1]],
      客户: [['标题'], [], header, ['张三', 138]],
    });
    const table = await read(
      edited(file, 'xl/workbook.xml', (xml) => xml.replace('name="旧"', '$& state="hidden"')),
    );
    expect(table).toMatchObject({ cells: [['张三', 138]], numbers: [4], ignoredSheets: ['说明'] });
  });

  it('gives cells as they are shown: padded, merged, failed and dated', async () => {
    const file = await workbook({
      客户: [
        header,
        [
          { value: '张三', rowSpan: 2 },
          { value: 731, format: '000000' },
        ],
        [null, new Date('2026-03-01T09:30:01Z')],
        [null, 404],
      ],
    });
    const failed = edited(file, SHEET, (xml) => xml.replace('><v>404</v>', ' t="e"><f>NA()</f><v>#N/A</v>'));
    expect((await read(failed)).cells).toEqual([
      ['张三', '000731'],
      ['张三', { moment: '2026-03-01T09:30:01' }],
      [null, '#N/A'],
    ]);
  });

  it.each([
    ['XFD2', /columns/],
    ['B1048576', /rows/],
  ])('refuses a stray value at %s, and does not fill the sheet up to it', async (address, cause) => {
    const file = await workbook({ 客户: [header, ['张三', 138]] });
    await expect(read(edited(file, SHEET, (xml) => xml.replace('r="B2"', `r="${address}"`)))).rejects.toThrow(
      cause,
    );
  });

  it('is refused by its declared size, before anything is unpacked', async () => {
    // An archive may declare no more than about a thousand times its own size.
    const noise = randomBytes(400_000).toString('base64');
    const file = edited(await workbook({ 客户: [header] }), SHEET, (xml) =>
      xml.replace('<sheetData>', `<!--${noise}-->$&`),
    );
    const sizeInDirectory = file.lastIndexOf(SHEET) - 22;
    file.writeUInt32LE(SHEET_LIMITS.unpackedBytes + 1, sizeInDirectory);
    await expect(read(file)).rejects.toThrow(/once unpacked/);
    file.writeUInt32LE(10, sizeInDirectory);
    await expect(read(file)).rejects.toThrow(/cut short/);
  });
});
