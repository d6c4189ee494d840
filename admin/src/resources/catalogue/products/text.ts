import { defineText } from '../../../i18n/text';

export const text = defineText({
  product: ['产品', 'Product'],
  create: ['新建产品', 'New product'],
  search: ['名称、标签、参数', 'Name, tag or specification'],
  empty: ['新建第一个产品，预览满意后发布到网站。', 'Create the first product, preview it, then publish it.'],
  deleteConsequence: [
    '产品及其图片将被删除，相关文件保留。只想下架，取消发布即可。',
    'The product and its pictures are deleted; its files stay. To take it off the site, unpublish it instead.',
  ],
  basics: ['基本信息', 'Basics'],
  summary: ['简介', 'Summary'],
  price: ['价格', 'Price'],
  priceHint: ['人民币元；留空则不显示价格', 'In yuan. Left empty, no price is shown'],
  publishHint: ['未发布的产品只有员工能预览', 'Only staff can preview an unpublished product'],
  saveFirst: [
    '保存后即可添加图片和文件，并在发布前预览。',
    'Save first. You can then add pictures and files, and preview the page.',
  ],
  order: ['网站顺序', 'Site order'],
  reorder: ['调整顺序', 'Reorder'],
  reorderHint: [
    '网站按此顺序展示产品。拖动手柄调整，立即生效。',
    'The site lists products in this order. Drag a handle; it takes effect at once.',
  ],

  preview: ['预览', 'Preview'],
  previewOf: ['{name} 的网页预览', 'Preview of {name}'],
  language: ['语言', 'Language'],
  screen: ['屏幕', 'Screen'],
  desktop: ['电脑', 'Desktop'],
  phone: ['手机', 'Phone'],
  unpublish: ['取消发布', 'Unpublish'],
  openOnSite: ['在网站上查看', 'View on the site'],

  pictures: ['图片', 'Pictures'],
  picturesHint: [
    'JPEG、PNG 或 WebP，每张最大 {max}，建议 4:3。图片的改动立即保存。',
    'JPEG, PNG or WebP up to {max}, best at 4:3. Changes to pictures are saved at once.',
  ],
  thumbnail: ['封面图', 'Cover'],
  gallery: ['图集', 'Gallery'],
  setThumbnail: ['拖入或选择封面图', 'Drop or choose a cover'],
  addPictures: ['拖入或选择图片', 'Drop or choose pictures'],
  deletePicture: ['删除这张图片？', 'Delete this picture?'],
  deletePictureConsequence: [
    '“{name}”将立即从网站上移除，无法恢复。',
    '“{name}” leaves the site at once. This cannot be undone.',
  ],

  files: ['下载文件', 'Downloads'],
  addFile: ['上传文件', 'Upload a file'],
  noFiles: ['还没有关联的手册或软件', 'No manuals or software yet'],

  panels: ['详情版块', 'Page sections'],
  panelsHint: [
    '产品页上的参数表和文字段落。第一张参数表的前三行也显示在产品卡片上。',
    'The tables and passages of the product’s page. The first three rows also appear on its card.',
  ],
  specs: ['参数表', 'Table'],
  passage: ['文字段落', 'Passage'],
  addSpecs: ['添加参数表', 'Add a table'],
  addPassage: ['添加文字段落', 'Add a passage'],
  addRow: ['添加一行', 'Add a row'],
  pasteHint: [
    '可从 Excel 复制多行，粘贴到第一列',
    'Rows copied from Excel can be pasted into the first column',
  ],
  title: ['标题', 'Title'],
  body: ['正文', 'Text'],
  bodyHint: [
    '每行一段；以“- ”开头的行显示为列表',
    'Each line is a paragraph; one that starts with “- ” is a list item',
  ],
  rowLabel: ['项目', 'Item'],
  rowValue: ['参数', 'Value'],
  row: ['第 {n} 行', 'row {n}'],
  removeNamed: ['移除：{name}', 'Remove: {name}'],
  foreignPanel: [
    '此版块由 API 写入，网站不显示；保存时原样保留。',
    'This section came through the API. The site does not show it, and saving keeps it as it is.',
  ],
});
