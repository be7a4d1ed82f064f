import { createCoach, createOwner, setUpClass, type Actor, type Addresses } from './class';
import { fileOf, png } from './uploads';

/** A game two quarters in, with something in each table that a game owns. */
export async function richClass(host: Addresses) {
  const owner = await createOwner(host);
  const coach = await createCoach(owner);
  const upload = async ({ api }: Actor, side: number) =>
    (await api('POST /v1/media_objects', { file: fileOf(png(side)) }))['@id'];
  const { typeOfMarket, evolution, dimension } = (await owner.api('GET /v1/products'))[0]!;
  const productForm = { name: 'Harissa', typeOfMarket, evolution, dimension, image: await upload(owner, 9) };
  const product = await owner.api('POST /v1/products', { body: productForm });
  const event = await owner.api('POST /v1/events', { body: { name: 'Sirocco', impact: -13 } });
  const group = await setUpClass(host, {
    coach,
    teams: { Atlas: ['amira', 'sami'], قرطاج: ['hedi'] },
    game: { product: product.id, quarterCount: 6, level: 3 },
  });
  const { gameId, players, pass } = group;
  const [amira, , hedi] = players;
  const { companyId } = hedi!;

  const portrait = await upload(amira!, 12);
  await amira!.api('PUT /v1/users/:userId', {
    userId: amira!.id,
    body: { image: portrait, email: 'amira@example.tn' },
  });
  await coach.api('POST /v1/games/:gameId/bots', { gameId, body: { count: 1, difficulty: 'medium' } });
  await coach.api('POST /v1/event_games', {
    body: { game: gameId, event: event.id, firstQuarter: 2, frequency: 3, announced: false },
  });
  await coach.api('POST /v1/companies/:companyId/adjustments', {
    companyId,
    body: { amount: 5000, reason: 'Best pitch' },
  });
  await coach.api('POST /v1/games/:gameId/messages', { gameId, body: { text: 'Ten minutes left' } });
  await amira!.decide({ advertising: 9000 });
  await pass(2);
  const marked = { gameId, userId: hedi!.id };
  await coach.api('PUT /v1/games/:gameId/marks', { gameId, body: { scale: 100 } });
  await coach.api('PUT /v1/games/:gameId/marks/:userId/override', {
    ...marked,
    body: { override: { mark: 85, comment: 'Led the debrief' } },
  });
  await coach.api('PUT /v1/games/:gameId/marks/:userId/attendance', {
    ...marked,
    body: { quarter: 1, attendance: 'excused' },
  });
  await hedi!.decide({ advertising: 12_345 });
  await coach.api('POST /v1/timing/game/:gameId/countdown', { gameId, body: { minutes: 30 } });
  return { ...group, owner, portrait, productPicture: productForm.image, productForm, product, event };
}
