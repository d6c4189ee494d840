import type { CreateProductFileDto } from '../files/product-file.dto';
import type { CreateSoftwareDto } from '../software/software.dto';
import type { SAMPLE_PRODUCTS } from './products';

export const SAMPLE_SOFTWARE = {
  mark: {
    name: 'MarkStudio 打标软件',
    version: '2.1',
    encryption: 'md5 no.1',
    description: '示例数据：打标机的图形编辑与控制软件',
  },
  cut: {
    name: 'CutPilot 切割系统',
    version: '5.4',
    encryption: 'aes no.1',
    description: '示例数据：排样与数控系统',
  },
  weld: {
    name: 'WeldPanel 焊接控制',
    version: '1.8',
    encryption: 'md5 no.2',
    description: '示例数据：焊接机与清洗机的面板程序',
  },
  retired: {
    name: 'MarkStudio 经典版',
    version: '1.6',
    encryption: 'md5 no.3',
    description: '示例数据：已停止销售',
    is_active: false,
  },
} satisfies Record<string, CreateSoftwareDto>;

interface SampleFile extends Omit<CreateProductFileDto, 'file' | 'products' | 'software'> {
  products: (keyof typeof SAMPLE_PRODUCTS)[];
  software?: keyof typeof SAMPLE_SOFTWARE;
}

const SOFTWARE = { tags: ['软件'], tags_en: ['Software'] };
const MANUAL = { tags: ['手册'], tags_en: ['Manuals'] };
const MARKERS: SampleFile['products'] = ['fiber-marker', 'uv-marker', 'inline-coder'];

/** Oldest first. */
export const SAMPLE_FILES: SampleFile[] = [
  {
    ...MANUAL,
    name: '激光安全须知',
    name_en: 'Laser safety guide',
    version: '2026',
    description: '防护眼镜、警示标识与工作区的要求。',
    description_en: 'Eyewear, warning signs and how to set up the work area.',
    products: ['handheld-welder', 'laser-cleaner', 'co2-engraver'],
  },
  {
    ...MANUAL,
    name: '打标机使用手册',
    name_en: 'Laser marker handbook',
    version: '3.0',
    description: '安装、对焦、日常保养与常见报警。',
    description_en: 'Setting up, focusing, daily care and common alarms.',
    products: MARKERS,
  },
  {
    ...MANUAL,
    name: '切割机保养手册',
    name_en: 'Cutter maintenance handbook',
    version: '2.2',
    description: '每日、每周和每季度的保养项目。',
    description_en: 'What to check each day, week and quarter.',
    products: ['sheet-cutter', 'tube-cutter'],
  },
  {
    tags: ['驱动'],
    tags_en: ['Drivers'],
    name: '控制卡 USB 驱动',
    name_en: 'Controller USB driver',
    version: '1.4.2',
    description: '适用于 Windows 10 和 11。',
    description_en: 'For Windows 10 and 11.',
    products: [...MARKERS, 'co2-engraver'],
  },
  {
    ...SOFTWARE,
    name: 'WeldPanel 固件',
    name_en: 'WeldPanel firmware',
    version: '1.8.0',
    description: '新增铝合金和镀锌板的工艺参数。',
    description_en: 'Adds presets for aluminium and galvanised sheet.',
    products: ['handheld-welder', 'laser-cleaner'],
    software: 'weld',
  },
  {
    ...SOFTWARE,
    name: 'CutPilot 完整安装包',
    name_en: 'CutPilot full installer',
    version: '5.4.1',
    description: '含排样模块和切割工艺库。',
    description_en: 'With nesting and the library of cutting settings.',
    products: ['sheet-cutter', 'tube-cutter'],
    software: 'cut',
    customers_only: true,
  },
  {
    ...SOFTWARE,
    name: 'MarkStudio 安装包',
    name_en: 'MarkStudio installer',
    version: '2.1.0',
    description: '64 位 Windows。安装后需注册设备。',
    description_en: 'For 64-bit Windows. Register the machine after installing.',
    products: MARKERS,
    software: 'mark',
  },
  {
    ...SOFTWARE,
    name: 'MarkStudio 视觉定位插件',
    name_en: 'MarkStudio vision add-on',
    version: '2.1.3',
    description: '用相机自动找正工件。',
    description_en: 'Lets a camera line up each part.',
    products: ['uv-marker'],
    software: 'mark',
    customers_only: true,
  },
  {
    ...SOFTWARE,
    name: 'MarkStudio 测试版',
    version: '2.2 beta',
    description: '内部测试中，尚未发布。',
    products: [],
    software: 'mark',
    is_active: false,
  },
];
