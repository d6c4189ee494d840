import type chinese from './zh-hans';

export default {} satisfies typeof chinese;
