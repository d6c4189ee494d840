import type { Panel } from '@app/contract';
import type { CreateProductDto } from '../displays/product.dto';

type Pair = [chinese: string, english: string];
type Row = [label: Pair, value: string | Pair];

function specs([title, title_en]: Pair, rows: Row[]): Panel {
  return {
    type: 'specs',
    title,
    title_en,
    rows: rows.map(([[label, label_en], value]) =>
      typeof value === 'string'
        ? { label, label_en, value }
        : { label, label_en, value: value[0], value_en: value[1] },
    ),
  };
}

function bullets([title, title_en]: Pair, lines: Pair[]): Panel {
  const listOf = (language: 0 | 1): string => lines.map((line) => `- ${line[language]}`).join('\n');
  return { type: 'text', title, title_en, body: listOf(0), body_en: listOf(1) };
}

interface Machine {
  name: Pair;
  description: Pair;
  tags: Pair[];
  price?: number;
  specs: Row[];
  features: Pair[];
}

const NOTE: Panel = {
  type: 'text',
  title: '说明',
  title_en: 'Note',
  body: '这是示例数据：型号、参数和价格均为虚构。',
  body_en: 'This is sample data: the model, its figures and its price are invented.',
};

function product(machine: Machine): CreateProductDto {
  const sections = [
    specs(['技术参数', 'Specifications'], machine.specs),
    bullets(['产品特点', 'Highlights'], machine.features),
    NOTE,
  ];
  return {
    name: machine.name[0],
    name_en: machine.name[1],
    description: machine.description[0],
    description_en: machine.description[1],
    tags: machine.tags.map(([tag]) => tag),
    tags_en: machine.tags.map(([, tag]) => tag),
    price: machine.price,
    panels: { sections },
  };
}

const MARKING: Pair = ['打标', 'Marking'];
const CUTTING: Pair = ['切割', 'Cutting'];
const METAL: Pair = ['金属', 'Metal'];
const NON_METAL: Pair = ['非金属', 'Non-metal'];
const HANDHELD: Pair = ['手持', 'Handheld'];

const POWER: Pair = ['激光功率', 'Laser power'];
const AREA: Pair = ['加工幅面', 'Work area'];
const SPEED: Pair = ['最高速度', 'Top speed'];
const WAVELENGTH: Pair = ['波长', 'Wavelength'];
const ACCURACY: Pair = ['重复定位精度', 'Repeatability'];
const SUPPLY: Pair = ['电源', 'Power supply'];
const WEIGHT: Pair = ['整机重量', 'Weight'];
const AIR_COOLED: Row = [
  ['冷却方式', 'Cooling'],
  ['风冷', 'Air'],
];
const WATER_COOLED: Row = [
  ['冷却方式', 'Cooling'],
  ['水冷', 'Water'],
];

/** In the site's order, by the name of each one's artwork. */
export const SAMPLE_PRODUCTS = {
  'fiber-marker': product({
    name: ['FM-30 光纤激光打标机', 'FM-30 Fiber Laser Marker'],
    description: [
      '在不锈钢、铝和硬塑料上打出永久的序列号与二维码。一张工作台就放得下，开机即用，无需耗材。',
      'Puts lasting serial numbers and 2D codes on steel, aluminium and hard plastics. It fits on a bench and needs no consumables.',
    ],
    tags: [MARKING, METAL],
    price: 28_800,
    specs: [
      [POWER, '30 W'],
      [AREA, '175 × 175 mm'],
      [SPEED, '7,000 mm/s'],
      [WAVELENGTH, '1,064 nm'],
      [ACCURACY, '±0.003 mm'],
      AIR_COOLED,
      [SUPPLY, '220 V / 50 Hz'],
      [WEIGHT, '58 kg'],
    ],
    features: [
      ['红光预览，放好工件即可看到打标位置', 'A red pointer shows where the mark will fall'],
      [
        '序列号、日期和二维码可自动递增，也可读取 MES',
        'Serials, dates and codes count up by themselves, or come from your MES',
      ],
      ['可选旋转轴，用于轴承和管件', 'An optional rotary axis takes bearings and pipe fittings'],
    ],
  }),
  'sheet-cutter': product({
    name: ['SC-3015 平板激光切割机', 'SC-3015 Sheet Laser Cutter'],
    description: [
      '全包围结构加交换工作台，一边切割一边上下料，适合两班连续生产的钣金车间。',
      'Fully enclosed, with a shuttle table that is loaded while the machine cuts. Made for sheet-metal shops that run two shifts.',
    ],
    tags: [CUTTING, METAL],
    specs: [
      [POWER, '6,000 W'],
      [AREA, '3,000 × 1,500 mm'],
      [SPEED, '140 m/min'],
      [['碳钢厚度', 'Mild steel'], '≤ 25 mm'],
      [ACCURACY, '±0.02 mm'],
      WATER_COOLED,
      [SUPPLY, '380 V / 50 Hz'],
      [WEIGHT, '7,200 kg'],
    ],
    features: [
      ['15 秒完成工作台交换', 'The tables change places in 15 seconds'],
      [
        '自动调焦、自动寻边，换料不用重新对位',
        'Automatic focus and edge finding, so a new sheet needs no aligning',
      ],
      ['分区抽尘，车间更干净', 'Fumes are drawn off zone by zone'],
    ],
  }),
  'handheld-welder': product({
    name: ['HW-1500 手持激光焊接机', 'HW-1500 Handheld Laser Welder'],
    description: [
      '焊缝窄、变形小，薄板焊后基本不用打磨。内置常用材料的工艺参数，新手也能很快上手。',
      'Narrow seams and little distortion leave thin sheet with hardly anything to grind. Presets for common materials get a beginner going quickly.',
    ],
    tags: [['焊接', 'Welding'], HANDHELD, METAL],
    price: 36_500,
    specs: [
      [POWER, '1,500 W'],
      [['焊接厚度', 'Material thickness'], '0.5–4 mm'],
      [['光纤长度', 'Cable length'], '10 m'],
      [WAVELENGTH, '1,080 nm'],
      WATER_COOLED,
      [SUPPLY, '220 V / 50 Hz'],
      [WEIGHT, '135 kg'],
    ],
    features: [
      ['焊枪仅重 0.7 kg，摆动宽度可调', 'The torch weighs 0.7 kg, and its wobble is adjustable'],
      ['焊嘴接触工件才会出光', 'It fires only while the nozzle touches the work'],
      ['标配自动送丝机', 'A wire feeder is included'],
    ],
  }),
  'uv-marker': product({
    name: ['UV-5 紫外激光打标机', 'UV-5 Ultraviolet Laser Marker'],
    description: [
      '热影响极小，可在玻璃、电路板和医用塑料上留下清晰细小的标记，不烧边、不起泡。',
      'Adds almost no heat, so glass, circuit boards and medical plastics take fine, clear marks without scorching.',
    ],
    tags: [MARKING, NON_METAL],
    price: 62_000,
    specs: [
      [POWER, '5 W'],
      [AREA, '110 × 110 mm'],
      [['最小线宽', 'Finest line'], '0.01 mm'],
      [WAVELENGTH, '355 nm'],
      [SPEED, '7,000 mm/s'],
      WATER_COOLED,
      [WEIGHT, '110 kg'],
    ],
    features: [
      ['视觉定位，工件随意摆放也能打准', 'A camera finds each part, however it lies'],
      ['打标后自动读码校验', 'Each code is read back after marking'],
      ['封闭机柜，开门即停', 'The cabinet stops the laser when its door opens'],
    ],
  }),
  'tube-cutter': product({
    name: ['TC-6020 激光切管机', 'TC-6020 Tube Laser Cutter'],
    description: [
      '圆管、方管和型材一次装夹，完成下料、开孔和相贯线切割，省去锯、钻、铣三道工序。',
      'Cuts round tube, box section and profiles to length, with their holes and joints, in one clamping. It replaces the saw, the drill and the mill.',
    ],
    tags: [CUTTING, METAL],
    specs: [
      [POWER, '3,000 W'],
      [['管径范围', 'Tube diameter'], '20–220 mm'],
      [['最大管长', 'Longest tube'], '6,000 mm'],
      [ACCURACY, '±0.03 mm'],
      WATER_COOLED,
      [SUPPLY, '380 V / 50 Hz'],
      [WEIGHT, '4,600 kg'],
    ],
    features: [
      ['气动自定心卡盘，换管型不用换卡爪', 'Self-centring chucks take any section with the same jaws'],
      ['尾料短至 80 mm', 'As little as 80 mm is left over'],
      ['直接导入三维图纸并自动排样', 'It nests parts straight from 3D drawings'],
    ],
  }),
  'laser-cleaner': product({
    name: ['LC-200 脉冲激光清洗机', 'LC-200 Pulsed Laser Cleaner'],
    description: [
      '不用砂料和化学药剂，去除锈迹、油漆和氧化层，不伤基材。可以推到模具旁边就地清洗。',
      'Lifts rust, paint and oxide with no grit or chemicals, and leaves the metal as it was. Wheel it to the mould and clean in place.',
    ],
    tags: [['清洗', 'Cleaning'], HANDHELD, METAL],
    price: 79_000,
    specs: [
      [POWER, '200 W'],
      [['扫描宽度', 'Scan width'], '10–145 mm'],
      [['单脉冲能量', 'Pulse energy'], '5 mJ'],
      [WAVELENGTH, '1,064 nm'],
      AIR_COOLED,
      [SUPPLY, '220 V / 50 Hz'],
      [WEIGHT, '32 kg'],
    ],
    features: [
      ['八种扫描图形，适应平面与沟槽', 'Eight scan patterns suit flats and grooves'],
      ['普通插座即可供电', 'It runs from an ordinary socket'],
      ['可接机器人，用于焊前清洗', 'It mounts on a robot for cleaning before welding'],
    ],
  }),
  'co2-engraver': product({
    name: ['CE-1390 CO₂ 激光雕刻机', 'CE-1390 CO₂ Laser Engraver'],
    description: [
      '切割和雕刻亚克力、木板、皮革与布料，切边光滑，适合标识、包装打样和工艺品。',
      'Cuts and engraves acrylic, wood, leather and cloth with smooth edges, for signs, packaging samples and craft work.',
    ],
    tags: [CUTTING, ['雕刻', 'Engraving'], NON_METAL],
    price: 23_800,
    specs: [
      [POWER, '130 W'],
      [AREA, '1,300 × 900 mm'],
      [SPEED, '1,000 mm/s'],
      [WAVELENGTH, '10.6 µm'],
      [ACCURACY, '±0.05 mm'],
      WATER_COOLED,
      [WEIGHT, '380 kg'],
    ],
    features: [
      ['前后通料，长板材也能加工', 'Long boards pass through, front to back'],
      ['断电后从中断处继续', 'After a power cut it goes on where it stopped'],
      ['电动升降台，配蜂窝板和刀条', 'A powered table, with honeycomb and blade beds'],
    ],
  }),
  'inline-coder': product({
    name: ['IC-50 在线激光喷码机', 'IC-50 Inline Laser Coder'],
    description: [
      '在运行中的产线上打印日期、批号和追溯码。不用油墨，标记擦不掉。',
      'Prints dates, batch numbers and tracing codes on a moving line. It uses no ink, and the mark cannot be wiped off.',
    ],
    tags: [MARKING, NON_METAL],
    price: 41_000,
    specs: [
      [POWER, '50 W'],
      [['产线速度', 'Line speed'], '≤ 200 m/min'],
      [['防护等级', 'Protection'], 'IP54'],
      [AREA, '140 × 140 mm'],
      AIR_COOLED,
      [SUPPLY, '220 V / 50 Hz'],
      [WEIGHT, '46 kg'],
    ],
    features: [
      ['编码器跟随产线变速，字符不变形', 'An encoder follows the line, so characters keep their shape'],
      ['十英寸触摸屏，一键切换产品', 'One touch on the 10-inch screen changes the product'],
      ['支持网口、串口和 PLC 信号', 'It talks over Ethernet, serial and PLC signals'],
    ],
  }),
};
