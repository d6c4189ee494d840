import type chinese from './zh-hans';

export default {
  title: 'Device Registration',
  lead: 'Get the activation code and licence file for your machine’s software. The machine needs no network: a phone will do.',
  form: {
    title: 'Register a machine',
    prefilled:
      'The serial number and software came from the machine’s QR code. Check them, then add your phone number and auth code.',
    serial: 'Serial number',
    serialHint: 'From the activation screen. Case matters.',
    software: 'Software',
    phone: 'Phone number',
    phoneHint: 'As given at purchase.',
    authCode: 'Auth code',
    authCodeHint: 'The 6 digits that we gave you.',
    submit: 'Get the activation code',
    noSoftware: 'No software can be registered at the moment. Please contact us.',
  },
  steps: {
    title: 'No network at the machine?',
    scan: 'Scan the QR code on its activation screen, which fills in the serial number and software. Or type them.',
    prove: 'Add your phone number and auth code to get the activation code.',
    enter:
      'Type or scan the code at the machine. If it asks for a licence file, carry that over on a USB stick.',
    again: 'Registering the same machine again gives the same code, and uses no further seat.',
    contact: 'Lost your auth code, or need more seats?',
    contactLink: 'Contact us',
  },
  result: {
    title: 'The machine is registered',
    code: 'Activation code',
    qrCode: 'The activation code as a QR code',
    hint: 'Type the code at the machine with no spaces, or read the QR code with its scanner.',
    copyCode: 'Copy the code',
    download: 'Download the licence file',
    copyLink: 'Copy the download link',
    inWechat:
      'WeChat cannot download files. Copy the link and open it in a browser or on a computer within a day.',
    another: 'Register another machine',
  },
} satisfies typeof chinese;
