import { wording } from '@app/contract';

export const CELL_PROBLEMS = {
  damaged: wording(
    '“{value}”已被 Excel 当作数字改写，原值可能已丢失。请把该列设为“文本”格式后重新填写。',
    'Excel has rewritten “{value}” as a number, and digits may be lost. Format the column as Text and enter it again.',
  ),
  becameDate: wording(
    '该单元格已被 Excel 改写为日期（{value}）。请把该列设为“文本”格式后重新填写。',
    'Excel has turned this cell into a date ({value}). Format the column as Text and enter it again.',
  ),
  failedFormula: wording(
    '该单元格是出错的公式（{value}）。请填入实际的值，或清空。',
    'This cell holds a failed formula ({value}). Enter the value, or clear it.',
  ),
  garbled: wording(
    '含有乱码。请把文件另存为 xlsx 或“CSV UTF-8”。',
    'Some characters could not be read. Save the file as xlsx or as “CSV UTF-8”.',
  ),
  notPhone: wording('“{value}”不是电话号码。', '“{value}” is not a phone number.'),
  notWhole: wording(
    '“{value}”不是整数。请只写数字，如 1200。',
    '“{value}” is not a whole number. Write digits only, such as 1200.',
  ),
  notChoice: wording('无法识别“{value}”。可填：{choices}。', '“{value}” is not one of: {choices}.'),
  notDate: wording(
    '“{value}”不是有效的日期。请写成 2026-03-01 或 2026-03-01 09:30。',
    '“{value}” is not a valid date. Write it as 2026-03-01 or 2026-03-01 09:30.',
  ),
  ambiguousDate: wording(
    '无法确定“{value}”中哪个是月、哪个是日。请按年月日写成 2026-03-01。',
    'It is not clear which part of “{value}” is the month. Write the year first, as in 2026-03-01.',
  ),
  dateSerial: wording(
    '“{value}”是数字而不是日期。请在 Excel 中把该列设为“日期”格式后再保存。',
    '“{value}” is a number, not a date. Format the column as Date in Excel, and save it again.',
  ),
};
