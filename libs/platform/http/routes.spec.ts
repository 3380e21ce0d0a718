import { z } from 'zod';
import { command, query, recorded } from '#kernel';
import { Contract, commandFor, queryFor, routesIn } from '#platform/http';

const input = z.object({ id: z.string() });
const declared = (path) => ({ path, summary: path, access: 'public', input, output: recorded });

class GetBed extends queryFor(query(declared('/beds/:id'))) {}
class GetBedHandler {}
class ListFreeBeds extends queryFor(query(declared('/beds/free'))) {}
class ListFreeBedsHandler {}
class CloseBed extends commandFor(command(declared('/beds/:id/closure'))) {}

describe('routesIn', () => {
  it('routes a plain path before one with a parameter, which would take its calls', () => {
    const { controllers, handlers } = routesIn(
      { GetBed, GetBedHandler },
      { family: [ListFreeBeds, ListFreeBedsHandler] },
    );
    const paths = controllers.map(({ prototype }) => Reflect.getMetadata(Contract.KEY, prototype.send).path);

    expect(paths).toEqual(['/beds/free', '/beds/:id']);
    expect(handlers).toEqual([GetBedHandler, ListFreeBedsHandler]);
  });

  it('refuses a command that has no handler', () => {
    expect(() => routesIn({ GetBed, GetBedHandler, CloseBed })).toThrow('CloseBed has no handler.');
  });
});
