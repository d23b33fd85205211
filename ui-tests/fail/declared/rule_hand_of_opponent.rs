sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub enum Kind {
            #[piece("S", hand)]
            Stone,
        }
    }
}

fn main() {
    let _ = tiny::position!("S3/4/4/4 2s/ T/t");
}
