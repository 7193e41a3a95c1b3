# What buyers judge in online shopping and electronics, in European and Brazilian Portuguese. Model-written.
format: 1
name: shopping
concepts:
  product:
    labels: {pt: Produto, en: Product, fr: Produit}
    terms: [produto, produtinho, prod, artigo, item, itens, mercadoria, aparelho, equipamento, dispositivo]
    positive: [original, novo, lacrado, completo]
    negative: [usado, paralelo, pirata, trocado]
  quality:
    parent: product
    labels: {pt: Qualidade, en: Quality, fr: Qualité}
    terms: [qualidade, qualidde, qualidade de construção]
    positive: [alto, elevado, superior]
    negative: [baixo]
  material:
    parent: quality
    labels: {pt: Material, en: Material, fr: Matière}
    terms: [material, tecido, plástico, couro, madeira, borracha]
    positive: [grosso, forte, firme]
    negative: [fino, mole, ralo, transparente]
  finish:
    parent: quality
    labels: {pt: Acabamento, en: Finish, fr: Finition}
    terms: [acabamento, costura, pintura, encaixe]
    cues: [bem acabado, mal acabado]
    positive: [fino]
    negative: [solto, grosseiro]
  durability:
    parent: quality
    labels: {pt: Durabilidade, en: Durability, fr: Durabilité}
    terms: [durabilidade, resistência, vida útil, robustez]
    cues: [durável, resistente, frágil]
    positive: [alto, longo, grande]
    negative: [baixo, curto, pequeno]
  design:
    parent: product
    labels: {pt: Design, en: Design, fr: Design}
    terms: [design, designer, desing, visual, aparência, estética, aspeto, formato]
    cues: [bonito, lindo, feio, elegante]
    positive: [fino, compacto, slim]
  colour:
    parent: design
    labels: {pt: Cor, en: Colour, fr: Couleur}
    terms: [cor, cores, tonalidade, estampa]
    except: [de cor e salteado]
    positive: [vivo, fiel]
    negative: [apagado, diferente, lavado]
  size:
    parent: product
    labels: {pt: Tamanho, en: Size, fr: Taille}
    terms: [tamanho, dimensão, medidas, numeração, caimento, espessura]
    positive: [certo, exato, compacto]
    negative: [menor, diferente]
  weight:
    parent: product
    labels: {pt: Peso, en: Weight, fr: Poids}
    terms: [peso]
    cues: [leve, pesado]
    positive: [leve, baixo, reduzido]
    negative: [pesado, alto, elevado]
  comfort:
    parent: product
    labels: {pt: Conforto, en: Comfort, fr: Confort}
    terms: [conforto, ergonomia, pegada]
    cues: [confortável, desconfortável, ergonômico]
  ease_of_use:
    parent: product
    labels: {pt: Facilidade de uso, en: Ease of use, fr: Facilité d'utilisation}
    terms: [usabilidade, manuseio, manuseamento, facilidade de uso, utilização]
    cues: [intuitivo, fácil de usar, prático]
    positive: [simples]
    negative: [complexo]
  setup:
    parent: ease_of_use
    labels: {pt: Montagem e instalação, en: Assembly and setup, fr: Montage et installation}
    terms: [montagem, instalação, configuração inicial]
    positive: [simples]
    negative: [complexo, longo]
  manual:
    parent: ease_of_use
    labels: {pt: Manual, en: Manual, fr: Notice}
    terms: [manual, manual de instruções, instruções]
    except: [modo manual, foco manual, controle manual, ajuste manual]
    positive: [claro, detalhado]
    negative: [vago, em chinês]
  features:
    parent: product
    labels: {pt: Funcionalidades, en: Features, fr: Fonctionnalités}
    terms: [funcionalidade, função, recurso]
    except: [em função de, em função do, em função da]
  accessories:
    parent: product
    labels: {pt: Acessórios, en: Accessories, fr: Accessoires}
    terms: [acessório, capa, capinha, película, estojo, peça, parafuso]
    except: [peça de teatro]
    negative: [solto]
  scent:
    parent: product
    labels: {pt: Cheiro, en: Scent, fr: Odeur}
    terms: [cheiro, cheirinho, aroma, fragrância, odor]
    cues: [cheiroso]
  energy_use:
    parent: product
    labels: {pt: Consumo de energia, en: Energy use, fr: Consommation}
    terms: [consumo, consumo de energia, gasto de energia, eficiência energética]
    positive: [baixo, pequeno, mínimo]
    negative: [alto, elevado, grande]
  noise:
    parent: product
    labels: {pt: Ruído, en: Noise, fr: Bruit}
    terms: [barulho, ruído, nível de ruído]
    cues: [barulhento, ruidoso, silencioso]
    positive: [baixo, mínimo]
    negative: [alto, forte]
  performance:
    parent: product
    labels: {pt: Desempenho, en: Performance, fr: Performances}
    terms: [desempenho, performance, velocidade, potência, rendimento, funcionamento, processamento]
    cues: [potente, lerdo]
    positive: [alto, elevado, forte, liso]
    negative: [baixo]
  processor:
    parent: performance
    labels: {pt: Processador, en: Processor, fr: Processeur}
    terms: [processador, cpu, chipset, placa de vídeo, placa gráfica, gpu]
    negative: [antigo, quente]
  memory:
    parent: performance
    labels: {pt: Memória, en: Memory, fr: Mémoire}
    terms: [memória, memória ram, ram, memória interna, armazenamento, espaço interno, hd, ssd, disco rígido,
      cartão de memória]
    except: [full hd, em hd, ultra hd]
    positive: [grande, enorme, expansível]
    negative: [pequeno, cheio, curto]
  temperature:
    parent: performance
    labels: {pt: Aquecimento, en: Heat, fr: Chauffe}
    terms: [aquecimento, temperatura do aparelho, cooler, ventoinha]
    negative: [alto, elevado]
  motor:
    parent: performance
    labels: {pt: Motor, en: Motor, fr: Moteur}
    terms: [motor, sucção, compressor]
    positive: [forte]
  battery:
    parent: product
    labels: {pt: Bateria, en: Battery, fr: Batterie}
    terms: [bateria, baterria, autonomia, pilha, duração da bateria, vida da bateria]
    positive: [longo, grande, duradouro, alto]
    negative: [curto, pequeno, baixo, viciado, inchado, quente]
  charger:
    parent: battery
    labels: {pt: Carregador, en: Charger, fr: Chargeur}
    terms: [carregador, carregamento, recarga, fonte de alimentação]
    positive: [turbo]
    negative: [quente]
  screen:
    parent: product
    labels: {pt: Ecrã, en: Screen, fr: Écran}
    terms: [ecrã, écran, tela, display, visor, monitor]
    positive: [grande, enorme, amplo, vivo, claro, brilhante]
    negative: [pequeno, escuro, apagado, partido]
  picture:
    parent: screen
    labels: {pt: Imagem, en: Picture, fr: Image}
    terms: [imagem, imagens, qualidade de imagem, qualidade da imagem, resolução, definição, brilho,
      contraste]
    except: [imagem ilustrativa, resolução do problema]
    positive: [alto, elevado]
    negative: [baixo, lavado]
  touchscreen:
    parent: screen
    labels: {pt: Ecrã tátil, en: Touchscreen, fr: Écran tactile}
    terms: [touch, touchscreen, touch screen, ecrã tátil, tela de toque]
    positive: [sensível, preciso]
    negative: [duro]
  camera:
    parent: product
    labels: {pt: Câmara, en: Camera, fr: Appareil photo}
    terms: [câmera, câmara, câmera frontal, câmera traseira, câmara frontal, webcam, lente, zoom, flash, foco]
    except: [câmara municipal]
    positive: [claro]
    negative: [escuro]
  photos:
    parent: camera
    labels: {pt: Fotografias e vídeo, en: Photos and video, fr: Photos et vidéo}
    terms: [fotos, fotografia, selfie, filmagem, gravação, vídeo]
    except: [nas fotos, das fotos do anúncio]
    negative: [tremido, lavado]
  sound:
    parent: product
    labels: {pt: Som, en: Sound, fr: Son}
    terms: [som, áudio, volume, qualidade de som, qualidade do som, alto-falante, altifalante, auto-falante,
      graves, agudos]
    positive: [alto, forte, limpo, claro, encorpado]
    negative: [baixo, abafado, estourado, metálico]
  microphone:
    parent: sound
    labels: {pt: Microfone, en: Microphone, fr: Microphone}
    terms: [microfone, mic]
  keyboard:
    parent: product
    labels: {pt: Teclado, en: Keyboard, fr: Clavier}
    terms: [teclado, tecla]
    positive: [macio, retroiluminado]
    negative: [duro, pequeno, solto]
  mouse:
    parent: product
    labels: {pt: Rato e touchpad, en: Mouse and touchpad, fr: Souris et pavé tactile}
    terms: [mouse, rato, touchpad, trackpad]
    positive: [preciso]
    negative: [duro]
  controls:
    parent: product
    labels: {pt: Comandos, en: Controls, fr: Commandes}
    terms: [botão, botões, controle, controle remoto, comando, telecomando, joystick]
    negative: [duro, solto]
  sensors:
    parent: product
    labels: {pt: Sensores, en: Sensors, fr: Capteurs}
    terms: [sensor, leitor de digital, leitor biométrico, biometria, reconhecimento facial, gps]
    positive: [preciso]
  connectivity:
    parent: product
    labels: {pt: Conectividade, en: Connectivity, fr: Connectivité}
    terms: [conectividade, conexão, bluetooth, wifi, wi-fi, sinal, internet, 4g, 5g, nfc, antena]
    except: [por sinal, sinal de que, pela internet, na internet]
    positive: [forte]
    negative: [baixo]
  ports:
    parent: connectivity
    labels: {pt: Portas e cabos, en: Ports and cables, fr: Ports et câbles}
    terms: [usb, hdmi, entrada usb, porta usb, conector, cabo, fio, plugue]
    except: [sem fio, sem fios, ao cabo de, tv a cabo]
    positive: [longo, comprido]
    negative: [curto, solto, fino]
  software:
    parent: product
    labels: {pt: Software, en: Software, fr: Logiciel}
    terms: [software, sistema, sistema operacional, sistema operativo, android, ios, windows, firmware,
      interface, atualização]
    positive: [leve, limpo, atualizado]
    negative: [pesado, antigo]
  apps:
    parent: software
    labels: {pt: Aplicações, en: Apps, fr: Applications}
    terms: [aplicativo, aplicação, app, jogo, joguinho]
    except: [jogo de cama, jogo de panelas, jogo de toalhas]
  phone:
    parent: product
    labels: {pt: Telemóvel, en: Phone, fr: Téléphone}
    terms: [telemóvel, celular, cel, smartphone, smart phone, telefone, iphone]
    except: [por telefone, pelo telefone, ao telefone]
    positive: [leve, fino]
    negative: [pesado]
  computer:
    parent: product
    labels: {pt: Computador, en: Computer, fr: Ordinateur}
    terms: [computador, notebook, portátil, laptop, pc, desktop, ultrabook, macbook]
    positive: [leve, fino]
    negative: [pesado]
  tablet:
    parent: product
    labels: {pt: Tablet, en: Tablet, fr: Tablette}
    terms: [tablet, ipad, e-reader, kindle]
    positive: [leve, fino]
    negative: [pesado]
  television:
    parent: product
    labels: {pt: Televisão, en: Television, fr: Télévision}
    terms: [televisão, tv, televisor, smart tv, tevê]
  headphones:
    parent: product
    labels: {pt: Auscultadores e colunas, en: Headphones and speakers, fr: Casques et enceintes}
    terms: [fone, fone de ouvido, fones de ouvido, auscultadores, auricular, headset, headphone, caixa de som,
      caixinha de som, coluna de som, soundbar]
    positive: [leve]
  watch:
    parent: product
    labels: {pt: Relógio, en: Watch, fr: Montre}
    terms: [relógio, smartwatch, pulseira]
  printer:
    parent: product
    labels: {pt: Impressora, en: Printer, fr: Imprimante}
    terms: [impressora, multifuncional, impressão, cartucho, tinteiro, toner]
    except: [impressão de que, impressão que, primeira impressão, boa impressão, má impressão]
  console:
    parent: product
    labels: {pt: Consola, en: Games console, fr: Console}
    terms: [consola, console, videogame, playstation, xbox]
  appliance:
    parent: product
    labels: {pt: Eletrodoméstico, en: Appliance, fr: Électroménager}
    terms: [eletrodoméstico, geladeira, frigorífico, refrigerador, fogão, forno, micro-ondas, microondas,
      máquina de lavar, lavadora, liquidificador, batedeira, cafeteira, máquina de café, aspirador,
      ventilador, ar condicionado, fritadeira, airfryer, secador, ferro de passar, panela]
    positive: [forte]
  furniture:
    parent: product
    labels: {pt: Mobiliário, en: Furniture, fr: Meubles}
    terms: [móveis, mobília, sofá, cadeira, mesa, estante, armário, guarda-roupa, roupeiro, colchão]
    except: [dados móveis]
    positive: [firme]
    negative: [bambo]
  clothing:
    parent: product
    labels: {pt: Roupa e calçado, en: Clothing and shoes, fr: Vêtements et chaussures}
    terms: [roupa, camisa, camiseta, camisola, blusa, vestido, calça, casaco, calçado, sapato, tênis,
      sapatilha, sandália, mochila]
    negative: [curto, largo, transparente]
  book:
    parent: product
    labels: {pt: Livro, en: Book, fr: Livre}
    terms: [livro, livrinho, leitura, enredo, tradução, edição]
    except: [livro de reclamações]
    positive: [leve, profundo]
  toy:
    parent: product
    labels: {pt: Brinquedo, en: Toy, fr: Jouet}
    terms: [brinquedo, boneca, boneco]
  price:
    labels: {pt: Preço, en: Price, fr: Prix}
    terms: [preço, precinho, valor, custo]
    except: [dar valor, dá valor, valor sentimental, a todo custo]
    cues: [caro, barato, em conta, dispendioso]
    positive: [baixo, justo, acessível, competitivo, camarada]
    negative: [alto, elevado, salgado, puxado]
  value_for_money:
    parent: price
    labels: {pt: Relação qualidade-preço, en: Value for money, fr: Rapport qualité-prix}
    terms: [custo-benefício, custo x benefício, custo e benefício, custoxbenefício, qualidade-preço,
      preço-qualidade, relação qualidade-preço, relação custo-benefício]
    positive: [alto, elevado, grande]
    negative: [baixo]
  discount:
    parent: price
    labels: {pt: Promoção, en: Discount, fr: Promotion}
    terms: [promoção, desconto, cupom, cupão, oferta, cashback, saldos]
    positive: [grande, alto]
    negative: [pequeno, baixo]
  shipping_cost:
    parent: price
    labels: {pt: Portes, en: Shipping cost, fr: Frais de port}
    terms: [frete, portes, portes de envio, valor do frete, taxa de entrega, custo de envio,
      taxa de importação]
  payment:
    parent: price
    labels: {pt: Pagamento, en: Payment, fr: Paiement}
    terms: [pagamento, cobrança, boleto, pix, mb way, mbway, parcelamento, fatura, nota fiscal]
    positive: [simples]
    negative: [duplicado]
  delivery:
    labels: {pt: Entrega, en: Delivery, fr: Livraison}
    terms: [entrega, entrga, envio, expedição, logística, encomenda, remessa]
    cues: [antes do prazo, dentro do prazo, fora do prazo]
    positive: [antecipado, adiantado, relâmpago]
    negative: [longo, perdido]
  delivery_time:
    parent: delivery
    labels: {pt: Prazo de entrega, en: Delivery time, fr: Délai de livraison}
    terms: [prazo, prazo de entrega, tempo de entrega, data de entrega]
    except: [a longo prazo, a curto prazo, prazo de validade]
    positive: [curto]
    negative: [grande, extenso]
  carrier:
    parent: delivery
    labels: {pt: Transportadora, en: Carrier, fr: Transporteur}
    terms: [transportadora, correios, ctt, entregador, estafeta, motoboy, carteiro]
    negative: [grosso]
  tracking:
    parent: delivery
    labels: {pt: Rastreamento, en: Tracking, fr: Suivi}
    terms: [rastreamento, rastreio, código de rastreio, tracking]
    positive: [atualizado, preciso]
    negative: [parado]
  packaging:
    parent: delivery
    labels: {pt: Embalagem, en: Packaging, fr: Emballage}
    terms: [embalagem, caixa, pacote, embrulho]
    except: [caixa de entrada, caixa postal]
    cues: [bem embalado, mal embalado]
    positive: [lacrado, reforçado]
    negative: [aberto, molhado, fino]
  store:
    labels: {pt: Loja, en: Store, fr: Boutique}
    terms: [loja, lojinha, empresa, marketplace, loja online, loja virtual]
  seller:
    parent: store
    labels: {pt: Vendedor, en: Seller, fr: Vendeur}
    terms: [vendedor, vendedora, lojista, fornecedor, revendedor, loja parceira]
    positive: [sério]
  brand:
    parent: store
    labels: {pt: Marca, en: Brand, fr: Marque}
    terms: [marca, fabricante]
    except: [marcas de uso, marca de dedo, marcas de dedo]
    positive: [sério, tradicional]
  website:
    parent: store
    labels: {pt: Site, en: Website, fr: Site web}
    terms: [site, website, página da loja, plataforma, checkout, carrinho de compras]
    positive: [simples, claro]
    negative: [pesado]
  listing:
    parent: store
    labels: {pt: Anúncio, en: Listing, fr: Annonce}
    terms: [anúncio, descrição, descrição do produto, ficha técnica, especificações, propaganda, publicidade]
    positive: [claro, detalhado, fiel]
    negative: [vago]
  stock:
    parent: store
    labels: {pt: Stock, en: Stock, fr: Stock}
    terms: [stock, estoque]
    negative: [esgotado]
  purchase:
    parent: store
    labels: {pt: Compra, en: Purchase, fr: Achat}
    terms: [compra, aquisição, experiência de compra]
    positive: [simples]
  customer_service:
    labels: {pt: Apoio ao cliente, en: Customer service, fr: Service client}
    terms: [atendimento, atendimento ao cliente, apoio ao cliente, serviço ao cliente, sac, suporte,
      pós-venda, atendente, call center, chat, ouvidoria, funcionário, funcionária, serviço]
    except: [suporte de parede, suporte para]
    cues: [atencioso, prestativo, prestável, mal atendido, bem atendido]
    positive: [humano, claro]
    negative: [grosso, frio, seco, automático]
  warranty:
    parent: customer_service
    labels: {pt: Garantia, en: Warranty, fr: Garantie}
    terms: [garantia, garantia estendida]
    positive: [longo]
    negative: [curto]
  repair:
    parent: customer_service
    labels: {pt: Assistência técnica, en: Repair, fr: Réparation}
    terms: [assistência, assistência técnica, suporte técnico, reparação, conserto, reparo]
    negative: [longo]
  returns:
    parent: customer_service
    labels: {pt: Trocas e devoluções, en: Returns, fr: Retours}
    terms: [devolução, troca, política de troca, cancelamento]
    except: [em troca]
    positive: [simples]
  refund:
    parent: customer_service
    labels: {pt: Reembolso, en: Refund, fr: Remboursement}
    terms: [reembolso, estorno, ressarcimento]
    positive: [imediato, integral]
    negative: [parcial, pendente]
