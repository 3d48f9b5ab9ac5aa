import { LoadShedder } from './load-shedder';

describe('admission', () => {
  it('refuses a backlog whose oldest request is late, until that one is done', () => {
    const shedder = new LoadShedder();
    const leaveOldest = shedder.enter(0);
    for (let n = 0; n < 40; n++) shedder.enter(900);
    expect(shedder.enter(1500)).toBeUndefined();
    leaveOldest();
    expect(shedder.enter(1500)).toBeDefined();
  });

  it('does not take one slow request for a backlog', () => {
    const shedder = new LoadShedder();
    shedder.enter(0);
    expect(shedder.enter(60_000)).toBeDefined();
  });
});
