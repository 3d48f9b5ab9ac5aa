import { Admission } from './admission';

describe('admission', () => {
  it('refuses a backlog whose oldest request is late, until that one is done', () => {
    const admission = new Admission();
    const leaveOldest = admission.enter(0);
    for (let n = 0; n < 40; n++) admission.enter(900);
    expect(admission.enter(1500)).toBeUndefined();
    leaveOldest();
    expect(admission.enter(1500)).toBeDefined();
  });

  it('does not take one slow request for a backlog', () => {
    const admission = new Admission();
    admission.enter(0);
    expect(admission.enter(60_000)).toBeDefined();
  });
});
