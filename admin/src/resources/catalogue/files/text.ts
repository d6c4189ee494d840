import { defineText } from '../../../i18n/text';

export const text = defineText({
  file: ['文件', 'File'],
  create: ['上传文件', 'Upload a file'],
  search: ['名称、版本、标签', 'Name, version or tag'],
  empty: [
    '上传安装包、驱动或手册，供访客、客户和设备下载。',
    'Upload installers, drivers and manuals for visitors, customers and machines.',
  ],
  deleteConsequence: [
    '文件将被删除，所有下载链接随即失效。',
    'The file is deleted, and every link to it stops working.',
  ],
  size: ['大小', 'Size'],
  belongsTo: ['所属软件与产品', 'Software and products'],
  updated: ['更新时间', 'Updated'],
  publishedAt: ['发布时间', 'Published'],
  download: ['下载：{name}', 'Download: {name}'],
  fileName: ['文件名', 'File name'],
  choose: ['拖入或点击选择文件', 'Drop or choose a file'],
  replace: ['拖入或点击选择新文件，以替换现有文件', 'Drop or choose a new file to replace this one'],
  limit: ['最大 {max}', 'Up to {max}'],
  chosen: ['{size}，保存时上传', '{size}, uploaded when you save'],
  tooLarge: ['文件超过 {max}，无法上传。', 'The file is larger than {max}.'],
  missing: ['请选择文件。', 'Choose a file.'],
  details: ['名称与说明', 'Name and description'],
  nameHint: ['留空则使用文件名', 'By default the file’s own name'],
  audience: ['展示位置与权限', 'Where it appears, and for whom'],
  products: ['相关产品', 'Products'],
  productsHint: ['显示在这些产品的页面上', 'It is offered on their pages'],
  softwareHint: [
    '设备检查更新时，得到该软件最近发布的文件',
    'Machines get their software’s last published file as its update',
  ],
  customersOnly: ['仅限客户', 'Customers only'],
  customersOnlyHint: [
    '不在网站上显示，只有购买了该软件的客户能下载',
    'Not on the site: only customers who bought the software get it',
  ],
  publishHint: ['取消发布后，所有已发出的链接立即失效', 'Unpublishing ends every link at once'],
});
