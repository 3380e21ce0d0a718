import { demoSignIn, listDemoUsers, setTestClock } from '#demo/contract';

export default () => [demoSignIn, listDemoUsers, setTestClock];
