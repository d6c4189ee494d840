import type { OrderCategory, ProblemCategory } from '@app/contract';

const MARKERS = /打标|喷码/;
const CUTTERS = /切割|切管/;
const WELDERS = /焊接/;
const WATER_COOLED = /切割|切管|焊接|紫外/;

/** One invented fault, from the first call to the report. */
export interface SampleFault {
  category: OrderCategory;
  problem: ProblemCategory;
  details: string;
  call: string;
  work: string;
  summary: string;
  part?: string;
  alwaysUrgent?: boolean;
  /** The names of the models that can have it. Left out, any can. */
  models?: RegExp;
}

export const FAULTS: SampleFault[] = [
  {
    category: 'hardware',
    problem: 'HARDWARE',
    details: '开机后激光器不出光，红光指示正常，重启两次无效，产线已停。',
    call: '电话指导检查急停和钥匙开关，均正常；激光电源指示灯不亮，判断为电源故障。',
    work: '更换激光电源，测得输出功率恢复额定值，连续试打 30 分钟无异常。',
    summary: '激光电源损坏，已更换并校准功率，设备恢复正常。建议为设备加装稳压器。',
    part: '激光电源',
    alwaysUrgent: true,
  },
  {
    category: 'hardware',
    problem: 'HARDWARE',
    models: MARKERS,
    details: '打标图案沿 X 方向拉长变形，幅面边缘更明显。',
    call: '请客户打了一张 100 mm 方框，X 向偏差约 2 mm，重新校正后半天又出现。',
    work: '更换 X 轴振镜电机，重做九点校正，方框误差小于 0.05 mm。',
    summary: 'X 轴振镜电机老化，已更换并重新校正，打标精度恢复。',
    part: '振镜电机',
  },
  {
    category: 'hardware',
    problem: 'HARDWARE',
    models: WATER_COOLED,
    details: '冷水机运行十几分钟后报 E2 水温过高，激光器随即保护停机。',
    call: '车间温度 34℃，水位正常，滤网已清洗，水流声明显偏小。',
    work: '更换循环水泵和滤芯，换纯净水，满功率运行一小时水温稳定在 25℃。',
    summary: '冷水机水泵流量不足，已更换水泵和滤芯。请每三个月更换一次纯净水。',
    part: '循环水泵',
  },
  {
    category: 'hardware',
    problem: 'OPERATION',
    models: CUTTERS,
    details: '切 3 mm 不锈钢断面挂渣，最近一周越来越严重。',
    call: '客户发来断面照片，保护镜片有两个月未换。',
    work: '更换保护镜片，清洁喷嘴并重调同轴，现场培训了日常保养。',
    summary: '保护镜片污染导致功率衰减，已更换。请每班开机前检查镜片。',
    part: '保护镜片',
  },
  {
    category: 'software',
    problem: 'SOFTWARE',
    models: MARKERS,
    details: '更换电脑后打标软件提示“未找到板卡”，USB 线已换过。',
    call: '设备管理器中板卡显示为未知设备，约好午休时远程处理。',
    work: '远程安装板卡驱动，导入原有参数和校正文件。',
    summary: '新电脑缺少板卡驱动，已远程安装并恢复原有参数。',
  },
  {
    category: 'software',
    problem: 'SOFTWARE',
    models: MARKERS,
    details: '视觉定位偶尔识别不到工件，下午靠窗的工位更频繁。',
    call: '取回失败时的图片，曝光明显过度。',
    work: '远程调低曝光并重建模板，连续 500 件无漏检。',
    summary: '环境光变化导致识别失败，已调整曝光并重建模板。建议加装遮光罩。',
  },
  {
    category: 'software',
    problem: 'OPERATION',
    models: MARKERS,
    details: '流水号每次重启软件都从 0001 重新开始，出现了重号。',
    call: '确认模板没有勾选“自动保存序号”。',
    work: '远程修改模板设置并开启重号检查。',
    summary: '已开启序号自动保存和重号检查，并把当前序号改到正确位置。',
  },
  {
    category: 'other',
    problem: 'OTHER',
    details: '设备下周搬到新厂房，需要安排拆装和重新调试。',
    call: '确认新厂房供电和气源已就绪，约定搬迁时间。',
    work: '完成拆装、调平和光路校准，试切合格。',
    summary: '设备已在新厂房安装调试完毕，试切样件合格。',
  },
  {
    category: 'hardware',
    problem: 'HARDWARE',
    models: MARKERS,
    details: '脚踏开关踩下后时打时不打，用鼠标点“标刻”则正常。',
    call: '请客户晃动脚踏线测试，故障随之出现，判断为线缆内部断裂。',
    work: '更换脚踏开关，线缆加装护套，连续触发 200 次无遗漏。',
    summary: '脚踏开关线缆断裂，已更换。请避免推车碾压线缆。',
    part: '脚踏开关',
  },
  {
    category: 'hardware',
    problem: 'HARDWARE',
    models: CUTTERS,
    details: '切割头跟随不稳，走到板材边缘就报“电容异常”并抬头。',
    call: '重新标定后无改善，客户反映上周撞过一次切割头。',
    work: '陶瓷环有裂纹，更换后重新标定调高器，整板试切正常。',
    summary: '陶瓷环受撞击开裂，已更换并重新标定。',
    part: '陶瓷环',
  },
  {
    category: 'hardware',
    problem: 'HARDWARE',
    models: CUTTERS,
    details: 'Y 轴高速移动时有异响，切出的圆孔首尾对不上。',
    call: '听了客户发来的录音，像是减速机间隙过大。',
    work: '更换 Y 轴减速机，调整齿条啮合，圆度误差小于 0.1 mm。',
    summary: 'Y 轴减速机磨损，已更换。请每周检查一次润滑油位。',
    part: '减速机',
  },
  {
    category: 'software',
    problem: 'SOFTWARE',
    models: CUTTERS,
    details: '导入客户的 DXF 图纸后部分轮廓不闭合，无法排样。',
    call: '取回图纸，样条曲线的端点之间有 0.02 mm 的缝隙。',
    work: '远程调大导入时的合并容差，重新排样并模拟。',
    summary: '已调整图纸导入的合并容差，同类图纸可以直接排样。',
  },
  {
    category: 'hardware',
    problem: 'HARDWARE',
    models: WELDERS,
    details: '送丝断断续续，焊缝出现缺口，换了一盘焊丝也一样。',
    call: '压紧轮已调到最紧，客户反映送丝管有一处折痕。',
    work: '更换送丝管，清理送丝轮，试焊 2 m 焊缝连续。',
    summary: '送丝管弯折导致卡丝，已更换。收枪时请不要盘得过紧。',
    part: '送丝管',
  },
  {
    category: 'hardware',
    problem: 'OPERATION',
    models: WELDERS,
    details: '焊 1.5 mm 不锈钢时焊缝发黑，气孔比以前多。',
    call: '确认刚换过气瓶，流量计读数只有平时的一半。',
    work: '现场查出气管接头漏气，重新压接并调好流量。',
    summary: '保护气管路漏气，已修复。换气瓶后请检查接头和流量。',
  },
  {
    category: 'hardware',
    problem: 'HARDWARE',
    details: '触摸屏右侧一条区域点不动，参数页进不去。',
    call: '重启并校准触摸后无效，先接 USB 鼠标维持生产。',
    work: '更换触摸屏，恢复工艺参数并逐项核对。',
    summary: '触摸屏局部失灵，已更换，原有参数均已恢复。',
    part: '触摸屏',
  },
  {
    category: 'software',
    problem: 'SOFTWARE',
    details: '车间停电后再开机，软件提示参数文件损坏，进不了主界面。',
    call: '确认硬盘正常，设备上留有上月的参数备份。',
    work: '远程恢复参数备份，开启每日自动备份。',
    summary: '参数文件因断电损坏，已从备份恢复，并开启了自动备份。',
  },
  {
    category: 'hardware',
    problem: 'HARDWARE',
    details: '机柜风扇噪音很大，运行两小时后提示机内温度过高。',
    call: '滤棉已清理，两只风扇中有一只不转。',
    work: '更换散热风扇，清理风道，满载两小时温度正常。',
    summary: '散热风扇损坏，已更换。请每月清理一次滤棉。',
    part: '散热风扇',
  },
  {
    category: 'other',
    problem: 'OTHER',
    details: '新来了两名操作工，希望安排一次操作和安全培训。',
    call: '确认了人数和班次，培训安排在白班交接之后。',
    work: '现场培训开关机、参数设置、日常保养和激光防护。',
    summary: '两名操作工已完成培训，能够独立操作。',
  },
];

export const REPLIES = {
  已受理: '您好，您的报修已受理，工程师会尽快电话联系您。',
  索取照片: '为了更快判断原因，请拍一张报警界面和设备铭牌的照片发给我们。',
  配件已寄出: '配件已寄出，运单号可在工单的物流信息中查看。收到后请告诉我们，以便安排更换。',
  确认恢复: '请问设备现在运行是否正常？如果没有问题，我们将结束本次服务。',
};

export const RATINGS = [
  { rating: 5 },
  { rating: 5, rating_comment: '响应很快，没有耽误生产。' },
  { rating: 5, rating_comment: '工程师很专业，还教了保养方法。' },
  { rating: 4 },
  { rating: 4, rating_comment: '问题解决了，讲解也清楚。' },
  { rating: 3, rating_comment: '解决了，就是等得有点久。' },
];
