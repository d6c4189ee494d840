import type { SitePage } from '@app/contract';
import { renderSampleArt, renderSampleHall } from '../media';

type Both = [chinese: string, english: string];
export type Drawing = () => Promise<Buffer>;

interface SamplePage {
  title: Both;
  lead: Both;
  picture: Drawing;
  figures?: { value: Both; label: Both }[];
  sections: { title: Both; body: Both; picture?: Drawing }[];
}

/** The demo's pages. The company, its history and its figures are made up. */
export const SAMPLE_PAGES: Partial<Record<SitePage, SamplePage>> = {
  home: {
    title: ['让每一束光，都精准落点', 'Precision, at the point of focus'],
    lead: [
      '激光切割、焊接、打标与清洗设备，配自研控制软件。从打样到量产，为连续生产而设计。',
      'Laser cutting, welding, marking and cleaning machines with our own control software, built to run shift after shift.',
    ],
    picture: () => renderSampleArt('sheet-cutter', 'workshop'),
    figures: [
      { value: ['±0.02 mm', ''], label: ['重复定位精度', 'repeat positioning'] },
      { value: ['5 W–6 kW', ''], label: ['激光功率范围', 'range of laser power'] },
      { value: ['72 小时', '72 hours'], label: ['出厂前连续运行测试', 'of testing before dispatch'] },
      { value: ['1 小时', '1 hour'], label: ['紧急工单首次响应', 'to answer an urgent fault'] },
    ],
    sections: [
      {
        title: ['先打样，再选型', 'Samples before you buy'],
        body: [
          '寄来您的工件，工艺实验室出具样品、参数与节拍报告。效果满意，再谈设备。',
          'Send us your parts. Our process lab returns samples with their settings and cycle times, so you choose on evidence.',
        ],
      },
      {
        title: ['软硬件同源', 'One maker, machine to software'],
        body: [
          '控制软件与整机同步开发，可对接 PLC 与 MES，断网也照常生产。',
          'The control software is developed with the machine. It talks to your PLC and MES, and keeps working offline.',
        ],
      },
      {
        title: ['每台设备都有档案', 'A record for every machine'],
        body: [
          '扫描铭牌二维码即可报修。保修、配件与历次服务，工程师到场前就已了解。',
          'Scan the nameplate to report a fault. The engineer knows its warranty, parts and history before arriving.',
        ],
      },
    ],
  },
  solutions: {
    title: ['从工件出发的激光工艺', 'Laser processes that start from your part'],
    lead: [
      '不同的材料、节拍与产线，需要不同的光源与机型。这些是我们最熟悉的场景。',
      'Each material, cycle time and line calls for its own source and machine. These are the jobs we know best.',
    ],
    picture: () => renderSampleArt('tube-cutter', 'workshop'),
    sections: [
      {
        title: ['钣金与机箱机柜', 'Sheet metal and enclosures'],
        body: [
          '从图纸到零件只需几分钟，小批量、多品种也无需开模。\n- 碳钢、不锈钢、铝与铜\n- 自动排样，减少余料\n- 切口光洁，可直接折弯焊接',
          'From drawing to part in minutes, with no tooling, however small the batch.\n- Mild steel, stainless, aluminium and copper\n- Automatic nesting for less scrap\n- Clean edges, ready to bend and weld',
        ],
        picture: () => renderSampleArt('sheet-cutter', 'detail'),
      },
      {
        title: ['汽车零部件追溯', 'Automotive traceability'],
        body: [
          '为每个零件标刻永久的二维码，经热处理与喷涂后依然可读。\n- 序列号直接取自 MES\n- 标刻后即时读码校验\n- 可集成到机器人工作站',
          'A permanent code on every part, still readable after heat treatment and coating.\n- Serial numbers straight from your MES\n- Each code read back as it is marked\n- Fits into a robot cell',
        ],
        picture: () => renderSampleArt('fiber-marker', 'detail'),
      },
      {
        title: ['食品与医药包装', 'Food and pharmaceutical packaging'],
        body: [
          '在运动的产线上标刻日期、批号与追溯码，不用油墨，不必停线。\n- 纸盒、薄膜、PET 与玻璃\n- 编码器同步，变速不走样\n- 无耗材，无溶剂',
          'Dates, batches and codes on a moving line, with no ink and no stops.\n- Cartons, film, PET and glass\n- Follows the line as its speed changes\n- No consumables or solvents',
        ],
        picture: () => renderSampleArt('inline-coder', 'detail'),
      },
      {
        title: ['家具与健身器材', 'Furniture and fitness equipment'],
        body: [
          '下料、开孔与坡口一次装夹完成，取代锯、钻、铣多道工序。\n- 圆管、方管与异型材\n- 插接结构，焊接免工装\n- 直接导入三维模型',
          'Cut to length, pierce and bevel in one clamping, in place of a saw, a drill and a mill.\n- Round, square and open sections\n- Slotted joints that weld without jigs\n- Programs made from 3D models',
        ],
        picture: () => renderSampleArt('tube-cutter', 'detail'),
      },
    ],
  },
  about: {
    title: ['专注激光，也专注用它的人', 'Built around lasers, and the people who run them'],
    lead: [
      '示例激光是一家虚构的公司，本站的产品、数字与联系方式均为演示数据。',
      'Sample Laser is a made-up company. Every product, figure and contact detail on this site is sample data.',
    ],
    picture: () => renderSampleHall(['uv-marker', 'fiber-marker', 'co2-engraver']),
    figures: [
      { value: ['2009', ''], label: ['年创立', 'founded'] },
      { value: ['8', ''], label: ['个产品系列', 'machine families'] },
      { value: ['12,000+', ''], label: ['台设备在运行', 'machines at work'] },
      { value: ['26', ''], label: ['个服务网点', 'service points'] },
    ],
    sections: [
      {
        title: ['从一台打标机开始', 'It began with one marker'],
        body: [
          '我们的第一台设备是为隔壁五金厂做的，它至今仍在使用。\n此后产品扩展到切割、焊接与清洗，做法没有变：先弄清工件和产线，再设计设备。',
          'We built our first machine for the hardware works next door, where it still runs.\nCutting, welding and cleaning came later. The method is the same: understand the part and the line, then design the machine.',
        ],
        picture: () => renderSampleArt('fiber-marker', 'workshop'),
      },
      {
        title: ['出厂之前，先跑三天', 'Three days at work before it leaves'],
        body: [
          '每台设备都要通过同一套检验，记录随机交付。\n- 激光干涉仪校准各轴\n- 72 小时满负荷运行\n- 用客户的材料试加工',
          'Every machine passes the same checks, and their record ships with it.\n- Each axis calibrated by interferometer\n- 72 hours at full load\n- A trial on the customer’s own material',
        ],
        picture: () => renderSampleArt('co2-engraver', 'detail'),
      },
    ],
  },
  support: {
    title: ['设备不停，生产不停', 'Keeping your machines at work'],
    lead: [
      '在线报修、跟踪进度、激活软件、下载资料。紧急故障在一个工作小时内响应。',
      'Report a fault, follow the repair, activate software or find a manual. Urgent faults get an answer within one working hour.',
    ],
    picture: () => renderSampleArt('handheld-welder', 'workshop'),
    sections: [
      {
        title: ['最快的报修方式是什么？', 'What is the quickest way to report a fault?'],
        body: [
          '用手机扫描设备铭牌上的二维码，描述故障并附上照片或视频，无需登录。',
          'Scan the QR code on the machine’s nameplate, describe the fault and add a photo or video. No login is needed.',
        ],
      },
      {
        title: ['保修期有多长？', 'How long is the warranty?'],
        body: [
          '整机自交付之日起保修 12 个月。每台设备的保修截止日可在客户中心查看。',
          'Twelve months from delivery. The portal shows the last day for each of your machines.',
        ],
      },
      {
        title: ['设备没有联网，如何激活软件？', 'How do I activate a machine that has no network?'],
        body: [
          '在手机上打开“设备注册”，填写序列号、手机号和授权码，再把得到的激活码输入设备。',
          'Open Device Registration on your phone, give the serial number, your phone number and your code, then type the activation code into the machine.',
        ],
      },
      {
        title: ['标刻变浅或切不透，先检查什么？', 'Marks are faint or cuts incomplete. What should I check?'],
        body: [
          '先关闭激光，再依次检查：\n- 镜片是否有污渍\n- 焦距是否正确\n- 冷却水温度与气压是否正常',
          'Switch the laser off, then check:\n- the lens, for dirt\n- the focal distance\n- the coolant temperature and gas pressure',
        ],
      },
    ],
  },
};
