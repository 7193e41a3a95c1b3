from sentistream.cli.main import main

raise SystemExit(main())
