import { createTheme } from '@mui/material';
import { enUS, zhCN } from '@mui/material/locale';
import { locale } from '../i18n/locale';

// A shade under the brand's #d9381e, which falls short of 4.5:1 on the grey page.
const ACCENT = '#cb3219';
const INK = '#1c1e22';
const MUTED = '#5f646d';
const LINE = '#e3e5e8';
const EDGE = '#c6c9cf';
const PAGE = '#f5f6f7';
const PHONE = '@media (max-width: 599.95px)';

export const theme = createTheme(
  {
    palette: {
      primary: { main: ACCENT },
      secondary: { main: INK },
      error: { main: '#b4231f', light: '#ef5350' },
      warning: { main: '#8f5400', light: '#f5a200' },
      success: { main: '#1b6e3c', light: '#3aa864' },
      info: { main: '#1d5bb0', light: '#3f87e8' },
      text: { primary: INK, secondary: MUTED },
      background: { default: PAGE },
      divider: LINE,
    },
    shape: { borderRadius: 6 },
    typography: {
      // A Chinese font would draw English quotation marks at full width.
      fontFamily: `-apple-system, BlinkMacSystemFont, "Segoe UI", ${locale === 'en' ? 'Roboto, Arial, ' : ''}"PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", system-ui, sans-serif`,
      h1: { fontSize: 20, fontWeight: 600, lineHeight: 1.4 },
      h2: { fontSize: 15, fontWeight: 600, lineHeight: 1.5 },
      h3: { fontSize: 14, fontWeight: 600, lineHeight: 1.5 },
      body1: { fontSize: 14, lineHeight: 1.6 },
      body2: { fontSize: 13, lineHeight: 1.55 },
      caption: { fontSize: 12 },
      button: { fontSize: 13, textTransform: 'none' },
    },
    components: {
      MuiCssBaseline: {
        styleOverrides: {
          body: { fontVariantNumeric: 'tabular-nums' },
          'a:focus-visible, .MuiButtonBase-root.Mui-focusVisible': {
            outline: `2px solid ${ACCENT}`,
            outlineOffset: -1,
          },
        },
      },
      MuiButtonBase: { defaultProps: { disableRipple: true } },
      MuiButton: {
        defaultProps: { disableElevation: true, color: 'secondary' },
        styleOverrides: {
          root: {
            whiteSpace: 'nowrap',
            minWidth: 0,
            flexShrink: 0,
            variants: [
              {
                props: { size: 'medium' },
                style: { padding: '0 12px', height: 34, [PHONE]: { height: 40 } },
              },
              { props: { size: 'small' }, style: { padding: '3px 8px' } },
              {
                props: { variant: 'outlined', color: 'secondary' },
                style: { borderColor: EDGE, background: '#fff' },
              },
              {
                props: { variant: 'contained', color: 'secondary', disabled: false },
                style: { background: ACCENT, '&:hover': { background: '#ad2a14' } },
              },
            ],
          },
          startIcon: { marginRight: 5, '&& > :nth-of-type(1)': { fontSize: 17 } },
        },
      },
      MuiLink: { defaultProps: { color: 'inherit', underline: 'hover' } },
      MuiCard: { defaultProps: { variant: 'outlined' }, styleOverrides: { root: { borderRadius: 8 } } },
      MuiTextField: { defaultProps: { size: 'small', variant: 'outlined', fullWidth: true } },
      MuiFormControl: { defaultProps: { size: 'small', variant: 'outlined', fullWidth: true } },
      MuiAutocomplete: { defaultProps: { fullWidth: true } },
      // Focus is drawn in ink: in the accent colour it would read as an error.
      MuiInputLabel: { styleOverrides: { root: { '&.Mui-focused:not(.Mui-error)': { color: INK } } } },
      MuiOutlinedInput: {
        styleOverrides: {
          root: {
            background: '#fff',
            '&.Mui-focused:not(.Mui-error) .MuiOutlinedInput-notchedOutline': {
              borderColor: INK,
              borderWidth: 1.5,
            },
            // iOS zooms in on a field with smaller text.
            [PHONE]: { fontSize: 16 },
          },
          input: { '&::placeholder': { color: MUTED, opacity: 0.85 } },
          notchedOutline: { borderColor: EDGE },
        },
      },
      MuiFormHelperText: {
        styleOverrides: {
          root: {
            marginLeft: 2,
            marginTop: 2,
            marginBottom: 18,
            lineHeight: 1.4,
            // The blank line that react-admin keeps for an error.
            '&:has(.notranslate)': { marginBottom: 4 },
          },
        },
      },
      MuiSwitch: { defaultProps: { color: 'secondary' } },
      MuiCheckbox: {
        defaultProps: {
          size: 'small',
          color: 'secondary',
          // react-admin names a row's checkbox on its wrapper, where screen readers do not look.
          slotProps: {
            root: { 'aria-label': undefined },
            input: (checkbox) => ({ 'aria-label': checkbox['aria-label'] }),
          },
        },
      },
      MuiTable: { defaultProps: { size: 'small' } },
      MuiTableCell: {
        styleOverrides: {
          root: {
            borderColor: LINE,
            variants: [{ props: { padding: 'normal' }, style: { padding: '8px 12px' } }],
          },
          head: { color: MUTED, fontSize: 12, whiteSpace: 'nowrap' },
        },
      },
      MuiTabs: { styleOverrides: { root: { minHeight: 42 } } },
      MuiTab: { styleOverrides: { root: { minHeight: 42, minWidth: 0, padding: '0 14px', fontSize: 14 } } },
      MuiDialogTitle: { styleOverrides: { root: { fontSize: 17, fontWeight: 600 } } },
      MuiDialogActions: { styleOverrides: { root: { padding: '12px 24px 16px' } } },
      MuiAlert: {
        styleOverrides: { root: { fontSize: 13, flexWrap: 'wrap' }, message: { flex: '1 1 200px' } },
      },
      RaToolbar: { styleOverrides: { root: { background: 'none' } } },
      RaBulkActionsToolbar: {
        styleOverrides: {
          root: {
            '& .RaBulkActionsToolbar-toolbar': {
              background: '#fdf0ed',
              color: INK,
              borderRadius: 0,
              // As tall as the row of filters that it covers.
              '&:not(.RaBulkActionsToolbar-collapsed)': { height: 61, transform: 'translateY(-61px)' },
            },
          },
        },
      },
    },
  },
  locale === 'en' ? enUS : zhCN,
);
