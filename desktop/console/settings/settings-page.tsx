import { CogIcon, OfficeIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { academyForm, type Academy } from '@shared/api/schemas/settings';
import { useAcademy } from '@shared/ui/data/use-academy';
import { useAction } from '@shared/ui/data/use-action';
import { Form, SubmitButton, useZodForm } from '@shared/ui/form/form';
import { SwitchField } from '@shared/ui/form/switch-field';
import { TextField } from '@shared/ui/form/text-field';
import { Card } from '@shared/ui/kit/card';
import { Loaded } from '@shared/ui/kit/loaded';
import { Page } from '@shared/ui/kit/page';
import { UploadField } from '@shared/ui/media/upload-field';
import { MailCard } from '../password-reset/mail-card';
import { ProviderCard } from '../provider/provider-card';

function AcademyCard({ academy }: { academy: Academy }): ReactElement {
  const { t } = useTranslation('office');
  const form = useZodForm(academyForm, academy);
  const save = useAction('PUT /v1/academy', { success: t('common:saved') });
  return (
    <Card title={t('settings.academy')} subtitle={t('settings.academyHelp')} icon={<OfficeIcon />}>
      <Form form={form} onSubmit={(body) => save.run({ body })}>
        <TextField name="name" label={t('settings.name')} />
        <UploadField name="logo" label={t('settings.logo')} optional />
        <TextField name="footer" label={t('settings.footer')} placeholder={t('common:footer')} optional />
        <SwitchField name="registrationOpen" label={t('settings.registration')} help={t('settings.registrationHelp')} />
        <div className="row end">
          <SubmitButton text={t('common:save')} />
        </div>
      </Form>
    </Card>
  );
}

export function SettingsPage(): ReactElement {
  const { t } = useTranslation('office');
  return (
    <Page title={t('settings.title')} icon={<CogIcon />} narrow>
      <Loaded query={useAcademy()}>{(academy) => <AcademyCard academy={academy} />}</Loaded>
      <MailCard />
      <ProviderCard />
    </Page>
  );
}
