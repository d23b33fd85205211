//! The attributes `check_fen`, `check_sfen` and `check_feen`, whose errors are in `ui-tests`, and
//! `Sources`.

mod data_files;
mod exceptions;
mod folders;
mod games;
mod items;
mod package;
mod places;
