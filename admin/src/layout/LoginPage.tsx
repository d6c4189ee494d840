import { Box, Card, CssBaseline, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useLogin } from 'react-admin';
import { Navigate } from 'react-router-dom';
import { useDocumentTitle } from '../hooks/use-document-title';
import { isLoggedIn } from '../providers/session';
import { Brand } from './Brand';
import { LanguageButton } from './LanguageButton';
import { LoginForm } from './LoginForm';
import { text } from './text';

const BEAM =
  'linear-gradient(115deg, transparent calc(62% - 1px), #ff5a3c 62%, transparent calc(62% + 1px)), ' +
  'linear-gradient(115deg, transparent 48%, #d9381e30 62%, transparent 76%)';

export function LoginPage(): ReactElement {
  const login = useLogin();
  useDocumentTitle(text.logIn);
  const [cameBack] = useState(isLoggedIn);
  if (cameBack) return <Navigate to="/" replace />;

  return (
    <Box
      component="main"
      sx={{
        minHeight: '100dvh',
        display: 'grid',
        placeItems: 'center',
        p: 2,
        bgcolor: '#16181b',
        backgroundImage: BEAM,
      }}
    >
      <CssBaseline />
      <Card sx={{ width: '100%', maxWidth: 380, p: 4 }}>
        <Box sx={{ display: 'flex', justifyContent: 'space-between', mr: -1.5 }}>
          <Brand />
          <LanguageButton />
        </Box>
        <Typography variant="h1" sx={{ mt: 3 }}>
          {text.logIn}
        </Typography>
        <Typography color="textSecondary" sx={{ mb: 3 }}>
          {text.tagline}
        </Typography>
        <LoginForm onSubmit={login} />
      </Card>
    </Box>
  );
}
