type Both = [chinese: string, english: string];

function section([title, title_en]: Both, [body, body_en]: Both): object {
  return { title, title_en, body, body_en, picture: null };
}

function page(name: string, [title, title_en]: Both, [lead, lead_en]: Both, sections: object[]): object {
  return { name, title, title_en, lead, lead_en, sections };
}

/** What a new installation's site says. It is public from the first start, so it claims nothing about the company. */
export const STARTER_PAGES = [
  page(
    'home',
    ['激光设备与服务', 'Laser machines, and the service behind them'],
    [
      '了解我们的设备与软件，获取资料，或联系售后支持。',
      'Explore our machines and software, find documents, or get help from our service team.',
    ],
    [
      section(
        ['选型咨询', 'Advice first'],
        [
          '告诉我们材料与产量，一起确定合适的设备和工艺。',
          'Tell us your material and volume, and we will work out the machine and process with you.',
        ],
      ),
      section(
        ['设备与软件', 'Machines and software'],
        [
          '规格参数、软件和手册集中在一处，随时查阅。',
          'Specifications, software and manuals are in one place, whenever you need them.',
        ],
      ),
      section(
        ['售后可追踪', 'Service you can follow'],
        [
          '在线报修，随时查看处理进度与结果。',
          'Report a fault online, and see how the repair is going at any time.',
        ],
      ),
    ],
  ),
  page(
    'about',
    ['关于我们', 'About Us'],
    [
      '我们提供激光设备、配套软件与售后服务。',
      'We supply laser equipment, its software and its after-sales service.',
    ],
    [
      section(
        ['我们做什么', 'What we do'],
        [
          '从选型到交付，再到日常使用，我们帮助客户把激光工艺用在生产中。',
          'From choosing a machine to running it every day, we help customers put lasers to work.',
        ],
      ),
      section(
        ['如何合作', 'Working with us'],
        [
          '通过“联系我们”说明您的需求，我们会与您沟通方案。',
          'Describe what you need on the contact page, and we will talk it through with you.',
        ],
      ),
    ],
  ),
  page(
    'solutions',
    ['解决方案', 'Solutions'],
    [
      '激光在生产中的常见用途。欢迎就您的工件与我们联系。',
      'Common uses of lasers in production. Ask us about your own parts.',
    ],
    [
      section(
        ['标识与追溯', 'Marking and traceability'],
        [
          '在零件上直接标刻文字、序列号与二维码，无需油墨或标签。',
          'Text, serial numbers and codes marked directly on the part, with no ink or labels.',
        ],
      ),
      section(
        ['切割', 'Cutting'],
        [
          '按图纸直接加工，更换产品无需更换模具。',
          'Parts cut straight from the drawing, with no tooling to change between jobs.',
        ],
      ),
      section(
        ['焊接与表面处理', 'Welding and surface work'],
        [
          '能量集中，热影响小，适合精细的连接与清洗。',
          'Concentrated energy and little heat around it, for fine joints and cleaning.',
        ],
      ),
    ],
  ),
  page(
    'support',
    ['售后支持', 'Support'],
    [
      '报修、查询进度、激活设备和下载资料，都可以在这里完成。',
      'Report a fault, follow a repair, activate a machine or find a document.',
    ],
    [
      section(
        ['报修时需要提供什么？', 'What should a fault report include?'],
        [
          '请说明故障现象和出现的时间，并尽量附上报警信息的照片或视频。',
          'Say what happens and since when. Add a photo or video of any alarm if you can.',
        ],
      ),
      section(
        ['如何登录客户中心？', 'How do I log in to the portal?'],
        [
          '使用在我们这里登记的手机号和六位授权码。如果没有授权码，请联系我们。',
          'Use the phone number that we have on record and your six-digit code. Contact us if you have no code.',
        ],
      ),
    ],
  ),
  page(
    'privacy',
    ['隐私声明', 'Privacy Notice'],
    [
      '本声明说明我们通过本网站收集哪些个人信息、如何使用，以及您的权利。',
      'What personal data we collect through this site, how we use it, and your rights.',
    ],
    [
      section(
        ['我们收集的信息', 'What we collect'],
        [
          '- 咨询时：姓名、称呼、公司、电话、邮箱和您填写的需求。\n- 报修时：联系人、电话、地址、故障描述，您上传的照片或视频，以及服务完成时的签名与评价。\n- 使用客户中心或注册设备时：手机号、微信标识（如使用微信登录）、设备及硬件序列号。\n- 访问网站或设备联网时：IP 地址与时间。',
          '- With an enquiry: your name, title, company, phone, email and message.\n- With a fault report: a contact name, phone, address and description, the photos or video that you add, and your signature and rating when the work is done.\n- In the portal, or when you register a machine: your phone number, your WeChat identifier if you log in that way, and the serial numbers of the machine and its hardware.\n- When you visit or a machine connects: the IP address and time.',
        ],
      ),
      section(
        ['用途', 'Why we use it'],
        [
          '用于回复咨询、提供售后服务、发放软件授权，以及防止网站被滥用。',
          'To answer enquiries, service machines, license software and protect the site from abuse.',
        ],
      ),
      section(
        ['保存期限', 'How long we keep it'],
        [
          '仅在实现上述目的所必需的期间内保存，法律另有规定的除外。',
          'Only for as long as those purposes need it, unless the law requires longer.',
        ],
      ),
      section(
        ['Cookie', 'Cookies'],
        [
          '本网站仅使用 Cookie 记住语言、外观和登录状态，不加载第三方统计或广告。',
          'Cookies here only remember your language, theme and login. The site loads no outside analytics or advertising.',
        ],
      ),
      section(
        ['您的权利', 'Your rights'],
        [
          '您可以随时要求查阅、复制、更正或删除您的个人信息，也可以撤回同意。请通过下列方式联系我们。',
          'You may ask at any time to see, copy, correct or delete your data, and you may withdraw your consent. Contact us as shown below.',
        ],
      ),
    ],
  ),
];
