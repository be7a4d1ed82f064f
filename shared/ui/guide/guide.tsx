import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '../kit/modal';
import { guideOpen } from '../shell/tool-buttons';
import { slidePictures } from './slide-pictures';
import './guide.css';

const slides = Object.entries(slidePictures);

/** It is unmounted when closed, so it always opens on its first slide. */
export function Guide(): ReactElement {
  const { t } = useTranslation('guide');
  const [index, setIndex] = useState(0);
  const [slide, picture] = slides[index] ?? [];
  const last = index === slides.length - 1;
  const close = (): void => guideOpen.set(false);
  return (
    <Modal title={t('title')} onClose={close} closeOnOutsideClick>
      <div className="guide-picture">{picture}</div>
      <div className="guide-text stack tight centered" aria-live="polite">
        <h3>{t(`${slide}.title`)}</h3>
        <p className="muted">{t(`${slide}.text`)}</p>
      </div>
      <div className="row spread nowrap">
        <Button text={t('common:back')} disabled={index === 0} onClick={() => setIndex(index - 1)} />
        <span className="guide-dots" role="img" aria-label={t('position', { number: index + 1, total: slides.length })}>
          {slides.map(([name]) => (
            <i key={name} data-current={name === slide} />
          ))}
        </span>
        <Button
          intent="primary"
          text={last ? t('common:done') : t('common:next')}
          onClick={() => setIndex((index + 1) % slides.length)}
        />
      </div>
    </Modal>
  );
}
