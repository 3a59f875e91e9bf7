use tercet::theme::read_path;

#[test]
fn the_example_loads_whole() {
    let loaded = read_path("examples/themes/rock-pool".as_ref()).unwrap();
    assert_eq!(loaded.skipped, []);
    assert_eq!(loaded.look.title.as_deref(), Some("Rock Pool"));
    assert_eq!((loaded.look.faces.len(), loaded.look.pieces.len()), (8, 8));
    assert!(loaded.look.background.is_some());
}
