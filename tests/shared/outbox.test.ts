import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '@shared/api/errors';
import { createOutbox, retryMilliseconds } from '@shared/ui/decisions/outbox';
import { createState } from '@shared/ui/state/state';

const edits = (values, roundId = 1) => ({ companyId: 7, roundId, quarter: roundId, values });

function outboxWith(answer, left = []) {
  const sent = [];
  const refusals = [];
  const outbox = createOutbox({
    unsent: createState(left),
    onRefusal: ({ values, code }) => refusals.push([code, values]),
    send: async (request) => {
      await answer(request);
      sent.push(request.values);
    },
  });
  return { outbox, sent, refusals };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a field edited again while it is on its way is sent again', async () => {
  const { outbox, sent } = outboxWith(() => new Promise((resolve) => setTimeout(resolve, 100)));
  outbox.add(edits({ price: 100, machines: 4 }));
  await vi.advanceTimersByTimeAsync(50);
  outbox.add(edits({ price: 110 }));
  await vi.runAllTimersAsync();
  expect(sent).toEqual([{ price: 100, machines: 4 }, { price: 110 }]);
  expect(outbox.unsent.get()).toEqual([]);
});

test.each(['unreachable', 'server-error', 'signed-out'])(
  'after %s, edits are kept and go by themselves',
  async (code) => {
    let failing = true;
    const { outbox, sent } = outboxWith(() => failing && Promise.reject(new ApiError(code)));
    outbox.add(edits({ price: 100 }));
    outbox.add(edits({ price: 105, machines: 4 }));
    expect(await outbox.flush()).toBe('stalled');
    expect(outbox.stalled.get()).toBe(true);

    failing = false;
    await vi.advanceTimersByTimeAsync(retryMilliseconds);
    expect(sent).toEqual([{ price: 105, machines: 4 }]);
    expect(outbox.stalled.get()).toBe(false);
  },
);

test('a field edited twice replaces what was first seen, or the first edit once that is saved', async () => {
  let failing = true;
  const seen = [];
  const { outbox } = outboxWith((request) => {
    if (failing) return Promise.reject(new ApiError('unreachable'));
    seen.push(request.seen.price);
    return new Promise((resolve) => setTimeout(resolve, 100));
  });
  outbox.add({ ...edits({ price: 100 }), seen: { price: null } });
  outbox.add({ ...edits({ price: 105 }), seen: { price: 100 } });
  await outbox.flush();
  failing = false;
  await vi.advanceTimersByTimeAsync(retryMilliseconds + 50);
  outbox.add({ ...edits({ price: 110 }), seen: { price: 105 } });
  await vi.runAllTimersAsync();
  expect(seen).toEqual([null, 105]);
});

test('one refused field does not take the others with it', async () => {
  const { outbox, sent, refusals } = outboxWith(
    ({ values }) => values.newLoan && Promise.reject(new ApiError('decision-locked', { field: 'newLoan' })),
  );
  outbox.add(edits({ newLoan: 5000, price: 100 }));
  expect(await outbox.flush()).toBe('refused');
  expect(sent).toEqual([{ price: 100 }]);
  expect(refusals).toEqual([['decision-locked', { newLoan: 5000 }]]);
});

test('edits left from a closed quarter are refused and never join the open one', async () => {
  const { outbox, sent, refusals } = outboxWith(
    ({ roundId }) => roundId === 1 && Promise.reject(new ApiError('quarter-closed')),
    [edits({ price: 100 })],
  );
  outbox.add(edits({ machines: 5 }, 2));
  await outbox.flush();
  expect(refusals).toEqual([['quarter-closed', { price: 100 }]]);
  expect(sent).toEqual([{ machines: 5 }]);
});
