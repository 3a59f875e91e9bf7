pub fn bake(_assets: &std::path::Path, _only: &[String]) -> anyhow::Result<()> { Ok(()) }
