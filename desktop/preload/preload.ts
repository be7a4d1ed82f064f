import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Job } from './bridge';

const ask = <Answer>(job: Job, ...args: unknown[]): Promise<Answer> => ipcRenderer.invoke(job, ...args);

const bridge: Bridge = {
  saveFile: (name, bytes) => ask('saveFile', name, bytes),
  savePdf: (name) => ask('savePdf', name),
  setLanguage: (language) => ask('setLanguage', language),
};

contextBridge.exposeInMainWorld('trimestre', bridge);
