const megabyte = 1024 * 1024;

export const mediaLimits = {
  staffFileBytes: 20 * megabyte,
  /** Any picture, and so anything that a player sends. */
  pictureBytes: 2 * megabyte,
  albumPictures: 12,
  /** Every upload together: they all travel in each backup. */
  storeBytes: 1024 * megabyte,
} as const;

/** By extension, as told by a file's content. None of them is run by a browser, as SVG and HTML would be. */
export const pictureKinds = ['png', 'apng', 'jpg', 'webp', 'gif'];
export const documentKinds = ['pdf', 'docx', 'xlsx', 'pptx', 'odt', 'ods', 'odp', 'mp3', 'mp4'];
