import { defineText } from '../../../i18n/text';

export const text = defineText({
  everything: ['全局搜索', 'Search everything'],
  placeholder: ['搜索客户、工单、设备、产品', 'Customers, orders, devices, products'],
  hint: [
    '输入一两个汉字、拼音或首字母，电话或序列号的尾号，或工单号。',
    'Type part of a name, its pinyin or initials, the end of a phone or serial number, or an order number.',
  ],
  none: ['没有找到“{q}”', 'Nothing was found for “{q}”'],
  all: ['查看全部', 'View all'],
  pages: ['页面', 'Pages'],
  results: ['搜索结果', 'Results'],
  keys: ['↑↓ 选择　Enter 打开　Esc 关闭', '↑↓ to choose · Enter to open · Esc to close'],
});
