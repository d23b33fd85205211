//! The attributes `check_fen`, `check_sfen` and `check_feen`. Their errors are in `ui-tests`.

mod items;
