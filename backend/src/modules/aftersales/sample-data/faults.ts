import type { OrderCategory, ProblemCategory } from '@app/contract';

/** One invented fault, from the first call to the report. */
export interface SampleFault {
  category: OrderCategory;
  problem: ProblemCategory;
  details: string;
  call: string;
  work: string;
  summary: string;
  part?: string;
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
  },
  {
    category: 'hardware',
    problem: 'HARDWARE',
    details: '打标图案沿 X 方向拉长变形，幅面边缘更明显。',
    call: '请客户打了一张 100 mm 方框，X 向偏差约 2 mm，重新校正后半天又出现。',
    work: '更换 X 轴振镜电机，重做九点校正，方框误差小于 0.05 mm。',
    summary: 'X 轴振镜电机老化，已更换并重新校正，打标精度恢复。',
    part: '振镜电机',
  },
  {
    category: 'hardware',
    problem: 'HARDWARE',
    details: '冷水机运行十几分钟后报 E2 水温过高，激光器随即保护停机。',
    call: '车间温度 34℃，水位正常，滤网已清洗，水流声明显偏小。',
    work: '更换循环水泵和滤芯，换纯净水，满功率运行一小时水温稳定在 25℃。',
    summary: '冷水机水泵流量不足，已更换水泵和滤芯。请每三个月更换一次纯净水。',
    part: '循环水泵',
  },
  {
    category: 'hardware',
    problem: 'OPERATION',
    details: '切 3 mm 不锈钢断面挂渣，最近一周越来越严重。',
    call: '客户发来断面照片，保护镜片有两个月未换。',
    work: '更换保护镜片，清洁喷嘴并重调同轴，现场培训了日常保养。',
    summary: '保护镜片污染导致功率衰减，已更换。请每班开机前检查镜片。',
    part: '保护镜片',
  },
  {
    category: 'software',
    problem: 'SOFTWARE',
    details: '更换电脑后打标软件提示“未找到板卡”，USB 线已换过。',
    call: '设备管理器中板卡显示为未知设备，约好午休时远程处理。',
    work: '远程安装板卡驱动，导入原有参数和校正文件。',
    summary: '新电脑缺少板卡驱动，已远程安装并恢复原有参数。',
  },
  {
    category: 'software',
    problem: 'SOFTWARE',
    details: '视觉定位偶尔识别不到工件，下午靠窗的工位更频繁。',
    call: '取回失败时的图片，曝光明显过度。',
    work: '远程调低曝光并重建模板，连续 500 件无漏检。',
    summary: '环境光变化导致识别失败，已调整曝光并重建模板。建议加装遮光罩。',
  },
  {
    category: 'software',
    problem: 'OPERATION',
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
];

export const REPLIES = {
  已受理: '您好，您的报修已受理，工程师会尽快电话联系您。',
  索取照片: '为了更快判断原因，请拍一张报警界面和设备铭牌的照片发给我们。',
  配件已寄出: '配件已寄出，运单号可在工单的物流信息中查看。收到后请告诉我们，以便安排更换。',
  确认恢复: '请问设备现在运行是否正常？如果没有问题，我们将结束本次服务。',
};

export const PRAISE = [
  '',
  '',
  '响应很快，当天就恢复生产了。',
  '工程师很专业，还教了保养方法。',
  '解决了，就是等配件有点久。',
];
