from taiketsu.cli import main

raise SystemExit(main())
