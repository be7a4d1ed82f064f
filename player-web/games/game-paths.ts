export const gamesPath = '/app/user/games';
export const individualGamesPath = '/app/user/individualgames';
export const createPath = '/app/user/individual/Create';
export const detailsPath = (gameId: number | ':gameId'): string => `/app/user/game_details/${gameId}`;
