import { Button, Tab, Tabs } from '@blueprintjs/core';
import { CameraIcon, EditIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useApi } from '../data/use-api';
import { Avatar } from '../kit/avatar';
import { Loaded } from '../kit/loaded';
import { Loading } from '../kit/loading';
import { WhenLoaded } from '../kit/when-loaded';
import { useUser } from '../session/sessions';
import { AboutTab } from './about-tab';
import { AlbumsTab } from './albums-tab';
import { GamesTab } from './games-tab';
import { InfoDialog } from './info-dialog';
import './profile.css';

const tabs = ['about', 'games', 'albums'] as const;

export function ProfilePage(): ReactElement {
  const { t } = useTranslation('profile');
  const user = useUser();
  const record = useApi('GET /v1/users/:userId', { userId: user.id }, { refreshOn: ['games'] });
  const [tab, setTab] = useState<(typeof tabs)[number]>('about');
  const [editing, setEditing] = useState(false);
  const panels = {
    about: <Loaded query={record}>{({ hasPassword }) => <AboutTab user={user} hasPassword={hasPassword} />}</Loaded>,
    games: <Loaded query={record}>{({ companies }) => <GamesTab companies={companies} />}</Loaded>,
    albums: <AlbumsTab user={user} />,
  };
  return (
    <div className="page">
      <div className="hero row spread profile-banner">
        <div className="row nowrap">
          <Avatar person={user} size={80} />
          <div>
            <h1>
              <bdi>{user.displayName}</bdi>
            </h1>
            <p className="muted">{t(`common:roleNames.${user.role.name}`)}</p>
          </div>
        </div>
        <div className="row tight">
          <Button variant="outlined" icon={<CameraIcon />} text={t('changeImage')} onClick={() => setTab('albums')} />
          <Button intent="primary" icon={<EditIcon />} text={t('update')} onClick={() => setEditing(true)} />
        </div>
      </div>
      <Tabs
        id="profile"
        className="profile-tabs"
        animate={false}
        renderActiveTabPanelOnly
        selectedTabId={tab}
        onChange={(id: typeof tab) => setTab(id)}
      >
        {tabs.map((id) => (
          <Tab
            key={id}
            id={id}
            title={t(`tabs.${id}`)}
            panel={<WhenLoaded fallback={<Loading />}>{panels[id]}</WhenLoaded>}
          />
        ))}
      </Tabs>
      {editing && <InfoDialog user={user} onClose={() => setEditing(false)} />}
    </div>
  );
}
