# What diners judge in a restaurant, in European and Brazilian Portuguese. Model-written.
format: 1
name: restaurant
concepts:
  restaurant:
    labels: {pt: Restaurante, en: Restaurant, fr: Restaurant}
    terms: [restaurante, restaurant, restaurate, estabelecimento, tasca, tasquinha, taberna, cervejaria,
      marisqueira, churrascaria, churrasqueira, pizzaria, hamburgueria, lanchonete, cantina, bistrô, boteco,
      botequim, bar, barzinho, cafetaria, cafeteria, padaria, confeitaria, snack-bar, lugar, local, sítio]
    except: [em primeiro lugar, em segundo lugar, em lugar de, no lugar de, no lugar do, no lugar da,
      outro lugar, qualquer lugar, lugar nenhum, no local, comida local, cozinha local, produto local,
      cerveja local]
    positive: [amplo, familiar]
    negative: [apertado, escuro, abafado]
  experience:
    parent: restaurant
    labels: {pt: Experiência, en: Experience, fr: Expérience}
    terms: [experiência, experiência gastronômica]
  food:
    labels: {pt: Comida, en: Food, fr: Nourriture}
    terms: [comida, comidinha, prato, refeição, alimento, alimentação, cozinha, culinária, gastronomia,
      iguaria, especialidade, rango, paparoca]
    cues: [saboroso, delicioso, gostoso, apetitoso, insosso, intragável]
    positive: [quente, quentinho, fresco, caseiro, leve, no ponto, tradicional, artesanal, temperado]
    negative: [frio, gelado, morno, salgado, cru, seco, duro, pesado, mole, velho, congelado, industrializado,
      passado]
  flavour:
    parent: food
    labels: {pt: Sabor, en: Flavour, fr: Goût}
    terms: [sabor, paladar, tempero, condimento]
    positive: [intenso, marcante, único]
    negative: [forte demais, amargo]
  texture:
    parent: food
    labels: {pt: Textura, en: Texture, fr: Texture}
    terms: [textura, consistência, cozedura, cozimento]
  portion:
    parent: food
    labels: {pt: Porção, en: Portion, fr: Portion}
    terms: [porção, dose, meia dose, quantidade, tamanho do prato, tamanho dos pratos, tamanho da porção]
    cues: [bem servido, mal servido]
    positive: [grande, enorme, gigante, avantajado]
    negative: [pequeno, reduzido, mínimo, curto]
  presentation:
    parent: food
    labels: {pt: Apresentação, en: Presentation, fr: Présentation}
    terms: [apresentação, empratamento, montagem do prato]
  ingredients:
    parent: food
    labels: {pt: Ingredientes, en: Ingredients, fr: Ingrédients}
    terms: [ingrediente, matéria-prima, produto]
    positive: [orgânico, biológico, selecionado]
  starter:
    parent: food
    labels: {pt: Entrada, en: Starter, fr: Entrée}
    terms: [entrada, entradinha, couvert, aperitivo, petisco, tira-gosto, tapas, antepasto]
    except: [porta de entrada, na entrada, à entrada, hall de entrada, logo na entrada]
  soup:
    parent: food
    labels: {pt: Sopa, en: Soup, fr: Soupe}
    terms: [sopa, sopinha, caldo, caldinho, canja, caldo verde, açorda]
  salad:
    parent: food
    labels: {pt: Salada, en: Salad, fr: Salade}
    terms: [salada, saladinha, legume, verdura, vegetais, hortaliça]
  meat:
    parent: food
    labels: {pt: Carne, en: Meat, fr: Viande}
    terms: [carne, bife, bitoque, picanha, filé, filé mignon, lombo, costela, costeleta, entrecosto,
      churrasco, vitela, leitão, borrego, cordeiro, cabrito, maminha, fraldinha, alcatra, carne de sol,
      linguiça, chouriço, alheira]
    positive: [macio, tenro]
    negative: [rijo, fibroso, nervoso]
  poultry:
    parent: meat
    labels: {pt: Aves, en: Poultry, fr: Volaille}
    terms: [frango, galinha, pato, galeto, frango assado, muamba]
  fish:
    parent: food
    labels: {pt: Peixe, en: Fish, fr: Poisson}
    terms: [peixe, peixinho, bacalhau, salmão, atum, sardinha, robalo, tilápia, pescada, filé de peixe,
      moqueca, caldeirada, mufete]
  seafood:
    parent: food
    labels: {pt: Marisco, en: Seafood, fr: Fruits de mer}
    terms: [marisco, frutos do mar, camarão, camarões, gamba, lagosta, polvo, lula, amêijoa, ostra, mexilhão,
      caranguejo, siri, sapateira, choco, bobó]
  sushi:
    parent: food
    labels: {pt: Sushi, en: Sushi, fr: Sushi}
    terms: [sushi, sashimi, temaki, niguiri, uramaki, ceviche]
    positive: [cru, frio]
  pasta:
    parent: food
    labels: {pt: Massa, en: Pasta, fr: Pâtes}
    terms: [massa, macarrão, esparguete, espaguete, lasanha, nhoque, ravioli, talharim, fettuccine]
    except: [muito massa, massa demais]
    positive: [al dente]
  pizza:
    parent: food
    labels: {pt: Pizza, en: Pizza, fr: Pizza}
    terms: [pizza, piza, calzone, esfiha, esfirra]
    positive: [recheado]
  burger:
    parent: food
    labels: {pt: Hambúrguer, en: Burger, fr: Burger}
    terms: [hambúrguer, hambúrgueres, hamburger, burger, burguer, cheeseburger, x-burguer]
  sandwich:
    parent: food
    labels: {pt: Sanduíche, en: Sandwich, fr: Sandwich}
    terms: [sanduíche, sandes, lanche, tosta, bifana, prego no pão, francesinha, cachorro-quente, wrap]
  savoury_snacks:
    parent: food
    labels: {pt: Salgados, en: Savoury snacks, fr: En-cas salés}
    terms: [salgadinho, coxinha, pastel, pastéis, empada, rissol, croquete, bolinho, chamuça, acarajé,
      tapioca, pão de queijo]
  rice:
    parent: food
    labels: {pt: Arroz, en: Rice, fr: Riz}
    terms: [arroz, risoto, risotto, paella, arroz de marisco, arroz de pato]
    positive: [soltinho, malandrinho]
  stew:
    parent: food
    labels: {pt: Pratos de tacho, en: Stews, fr: Plats mijotés}
    terms: [feijoada, feijão, cozido à portuguesa, ensopado, guisado, cachupa, calulu, matapa, estrogonofe,
      strogonoff]
  side_dish:
    parent: food
    labels: {pt: Acompanhamento, en: Side dish, fr: Accompagnement}
    terms: [acompanhamento, guarnição, batata, batata frita, batatas fritas, fritas, purê, farofa, pirão,
      mandioca, macaxeira, polenta, funge, xima]
  sauce:
    parent: food
    labels: {pt: Molho, en: Sauce, fr: Sauce}
    terms: [molho, maionese, vinagrete, azeite]
    except: [de molho]
    negative: [ralo]
  bread:
    parent: food
    labels: {pt: Pão, en: Bread, fr: Pain}
    terms: [pão, pães, pãozinho, broa, torrada, croissant, focaccia]
  cheese:
    parent: food
    labels: {pt: Queijo, en: Cheese, fr: Fromage}
    terms: [queijo, tábua de queijos, requeijão, catupiry]
    positive: [derretido, frio]
  dessert:
    parent: food
    labels: {pt: Sobremesa, en: Dessert, fr: Dessert}
    terms: [sobremesa, doces, doçaria, bolo, torta, tarte, pudim, mousse, musse, cheesecake, petit gâteau,
      brownie, cocada, pastel de nata, pastéis de nata, leite-creme, arroz doce, tiramisu]
    positive: [gelado, frio]
  ice_cream:
    parent: dessert
    labels: {pt: Gelado, en: Ice cream, fr: Glace}
    terms: [sorvete, gelato, picolé, açaí, bola de gelado, gelado artesanal, gelados artesanais]
    negative: [derretido]
  fruit:
    parent: dessert
    labels: {pt: Fruta, en: Fruit, fr: Fruits}
    terms: [fruta, salada de frutas]
    positive: [doce, maduro]
    negative: [verde]
  breakfast:
    parent: food
    labels: {pt: Pequeno-almoço, en: Breakfast, fr: Petit-déjeuner}
    terms: [pequeno-almoço, pequenos-almoços, café da manhã, brunch, mata-bicho]
  lunch:
    parent: food
    labels: {pt: Almoço, en: Lunch, fr: Déjeuner}
    terms: [almoço, prato do dia, pratos do dia, prato executivo, menu executivo, prato feito]
  dinner:
    parent: food
    labels: {pt: Jantar, en: Dinner, fr: Dîner}
    terms: [jantar, janta, ceia]
  buffet:
    parent: food
    labels: {pt: Buffet, en: Buffet, fr: Buffet}
    terms: [buffet, bufê, bufete, rodízio, self-service]
  menu:
    labels: {pt: Ementa, en: Menu, fr: Carte}
    terms: [ementa, cardápio, menu, menu de degustação, opções de pratos]
    positive: [grande, extenso, vasto, amplo]
    negative: [curto, pequeno, reduzido]
  dietary_options:
    parent: menu
    labels: {pt: Opções alimentares, en: Dietary options, fr: Régimes particuliers}
    terms: [opção vegetariana, opções vegetarianas, opção vegana, opções veganas, prato vegetariano,
      pratos vegetarianos, opções sem glúten, opções sem lactose]
  children_menu:
    parent: menu
    labels: {pt: Menu infantil, en: Children's menu, fr: Menu enfant}
    terms: [menu infantil, menu kids, prato infantil, cardápio infantil]
  drinks:
    labels: {pt: Bebidas, en: Drinks, fr: Boissons}
    terms: [bebida, refrigerante, refri, água mineral]
    positive: [gelado, fresco, geladinho]
    negative: [quente, morno, aguado]
  wine:
    parent: drinks
    labels: {pt: Vinho, en: Wine, fr: Vin}
    terms: [vinho, vinho da casa, carta de vinhos, garrafeira, adega, espumante, champanhe, sangria]
    positive: [extenso, vasto]
  beer:
    parent: drinks
    labels: {pt: Cerveja, en: Beer, fr: Bière}
    terms: [cerveja, cervejinha, chope, chopp, imperial, breja]
    positive: [trincando]
    negative: [choco]
  cocktail:
    parent: drinks
    labels: {pt: Cocktail, en: Cocktail, fr: Cocktail}
    terms: [cocktail, coquetel, drink, drinque, caipirinha, caipiroska, gin, mojito, cachaça, licor]
    negative: [fraco]
  juice:
    parent: drinks
    labels: {pt: Sumo, en: Juice, fr: Jus}
    terms: [sumo, suco, limonada, batido de fruta, milkshake]
    positive: [natural]
    negative: [artificial, de pacote]
  coffee:
    parent: drinks
    labels: {pt: Café e chá, en: Coffee and tea, fr: Café et thé}
    terms: [café, cafezinho, expresso, cappuccino, galão, chá]
    positive: [quente, forte]
    negative: [frio, fraco, queimado]
  staff:
    labels: {pt: Funcionários, en: Staff, fr: Personnel}
    terms: [funcionário, funcionária, empregado, empregada, staff, equipe, equipa, pessoal, atendente,
      colaborador, colaboradora]
    except: [gosto pessoal, opinião pessoal, toque pessoal, olá pessoal, oi pessoal, bem empregado,
      mal empregado]
    cues: [atencioso, prestativo, prestável, solícito, mal educado, antipático, bem atendido, mal atendido]
    positive: [rápido, ágil, presente, profissional, disponível, treinado]
    negative: [frio, seco, grosso, lento, perdido, distante]
  service:
    parent: staff
    labels: {pt: Atendimento, en: Service, fr: Service}
    terms: [atendimento, atendimeto, antendimento, serviço, tratamento]
  waiter:
    parent: staff
    labels: {pt: Empregado de mesa, en: Waiter, fr: Serveur}
    terms: [garçom, garçon, garçons, garçonete, empregado de mesa, empregada de mesa, empregados de mesa,
      maître, barman, bartender, sommelier, escanção]
  chef:
    parent: staff
    labels: {pt: Chef, en: Chef, fr: Chef}
    terms: [chef, chefe de cozinha, cozinheiro, cozinheira, sushiman, pizzaiolo, churrasqueiro]
  management:
    parent: staff
    labels: {pt: Gerência, en: Management, fr: Direction}
    terms: [gerente, gerência, dono, proprietário, proprietária, administração]
  reception:
    parent: staff
    labels: {pt: Receção, en: Front of house, fr: Accueil}
    terms: [recepção, receção, recepcionista, rececionista, hostess, acolhimento]
  waiting_time:
    parent: service
    labels: {pt: Tempo de espera, en: Waiting time, fr: Temps d'attente}
    terms: [tempo de espera, fila, fila de espera, lista de espera, demora, tempo de preparo]
    positive: [curto, pequeno, mínimo]
    negative: [longo, grande, enorme, alto, imenso, interminável]
  order:
    parent: service
    labels: {pt: Pedido, en: Order, fr: Commande}
    terms: [pedido, comanda]
    except: [pedido de desculpas, pedido de casamento, tinha pedido, havia pedido]
    positive: [certo]
    negative: [trocado, esquecido]
  booking:
    parent: service
    labels: {pt: Reserva, en: Booking, fr: Réservation}
    terms: [reserva, marcação]
  delivery:
    parent: service
    labels: {pt: Entrega, en: Delivery, fr: Livraison}
    terms: [entrega, delivery, entregador, estafeta, motoboy, take away, takeaway]
    negative: [longo]
  packaging:
    parent: delivery
    labels: {pt: Embalagem, en: Packaging, fr: Emballage}
    terms: [embalagem, marmita]
    positive: [lacrado]
    negative: [aberto, revirado]
  price:
    labels: {pt: Preço, en: Price, fr: Prix}
    terms: [preço, precinho, valor, custo]
    except: [dar valor, dá valor, valor nutricional, a todo custo]
    cues: [caro, barato, careiro, em conta]
    positive: [baixo, justo, acessível, camarada, convidativo]
    negative: [alto, elevado, salgado, puxado]
  value_for_money:
    parent: price
    labels: {pt: Relação qualidade-preço, en: Value for money, fr: Rapport qualité-prix}
    terms: [custo-benefício, custo x benefício, qualidade-preço, preço-qualidade, relação qualidade-preço,
      relação preço-qualidade, relação custo-benefício]
    positive: [alto, elevado]
    negative: [baixo]
  bill:
    parent: price
    labels: {pt: Conta, en: Bill, fr: Addition}
    terms: [conta final, valor da conta, total da conta, fatura, nota fiscal, cobrança, pagamento]
  service_charge:
    parent: price
    labels: {pt: Taxas, en: Charges, fr: Frais}
    terms: [taxa, taxa de serviço, taxa de entrega, taxa de rolha, gorjeta, couvert artístico]
  discount:
    parent: price
    labels: {pt: Promoção, en: Offer, fr: Promotion}
    terms: [promoção, desconto, happy hour]
    positive: [grande, alto]
    negative: [baixo, pequeno]
  atmosphere:
    labels: {pt: Ambiente, en: Atmosphere, fr: Ambiance}
    terms: [ambiente, atmosfera, ambiência, clima, astral, espaço, salão, sala]
    except: [meio ambiente, temperatura ambiente]
    cues: [aconchegante, acolhedor]
    positive: [amplo, grande, familiar, íntimo, leve]
    negative: [apertado, escuro, frio, quente, pesado, cheio]
  decor:
    parent: atmosphere
    labels: {pt: Decoração, en: Decor, fr: Décoration}
    terms: [decoração, decor, arquitetura, design]
    cues: [bem decorado]
    negative: [antigo]
  music:
    parent: atmosphere
    labels: {pt: Música, en: Music, fr: Musique}
    terms: [música, música ao vivo, música ambiente, som ambiente, banda, fado, cantor, cantora, dj]
    negative: [alto]
  noise:
    parent: atmosphere
    labels: {pt: Ruído, en: Noise, fr: Bruit}
    terms: [barulho, ruído, barulheira, acústica, gritaria]
    cues: [barulhento, ruidoso, silencioso]
    positive: [baixo]
    negative: [alto]
  lighting:
    parent: atmosphere
    labels: {pt: Iluminação, en: Lighting, fr: Éclairage}
    terms: [iluminação, luz, luminosidade]
  air_conditioning:
    parent: atmosphere
    labels: {pt: Climatização, en: Air conditioning, fr: Climatisation}
    terms: [ar condicionado, climatização, ventilação, aquecimento]
  seating:
    parent: atmosphere
    labels: {pt: Mesas e cadeiras, en: Seating, fr: Tables et chaises}
    terms: [mesa, cadeira, assento, sofá, mobiliário]
    except: [à mesa, na mesa, nossa mesa]
    negative: [pequeno, duro, colado, bambo]
  terrace:
    parent: atmosphere
    labels: {pt: Esplanada, en: Terrace, fr: Terrasse}
    terms: [esplanada, terraço, varanda, área externa, deck, rooftop, jardim]
  view:
    parent: atmosphere
    labels: {pt: Vista, en: View, fr: Vue}
    terms: [vista, paisagem, visual, pôr do sol]
    except: [ponto de vista, à primeira vista, tendo em vista, haja vista, pagamento à vista]
    positive: [panorâmico]
  cleanliness:
    labels: {pt: Limpeza, en: Cleanliness, fr: Propreté}
    terms: [limpeza, higiene, asseio, sujeira, sujidade]
    cues: [limpo, sujo, imundo]
  tableware:
    parent: cleanliness
    labels: {pt: Louça e talheres, en: Tableware, fr: Vaisselle}
    terms: [talher, louça, loiça, copo, guardanapo, toalha de mesa]
    negative: [lascado]
  restroom:
    parent: cleanliness
    labels: {pt: Casa de banho, en: Restroom, fr: Toilettes}
    terms: [casa de banho, casas de banho, banheiro, wc, toalete, sanitário, lavabo]
    negative: [pequeno]
  location:
    labels: {pt: Localização, en: Location, fr: Emplacement}
    terms: [localização, bairro, zona, região, acesso]
    cues: [bem localizado, mal localizado, bem situado]
    positive: [central, perto, próximo]
    negative: [longe, escondido, isolado]
  parking:
    parent: location
    labels: {pt: Estacionamento, en: Parking, fr: Parking}
    terms: [estacionamento, parque de estacionamento, manobrista, valet, vaga]
    positive: [grande, amplo, próprio]
    negative: [pequeno, pago, cheio]
  facilities:
    labels: {pt: Instalações, en: Facilities, fr: Équipements}
    terms: [instalações, estrutura, infraestrutura]
    positive: [amplo, novo]
    negative: [antigo, pequeno]
  wifi:
    parent: facilities
    labels: {pt: Wi-Fi, en: Wi-Fi, fr: Wi-Fi}
    terms: [wifi, wi-fi, internet]
    except: [na internet, pela internet]
    positive: [forte]
  play_area:
    parent: facilities
    labels: {pt: Espaço infantil, en: Play area, fr: Espace enfants}
    terms: [espaço kids, espaço infantil, parquinho, brinquedoteca, playground]
  accessibility:
    parent: facilities
    labels: {pt: Acessibilidade, en: Accessibility, fr: Accessibilité}
    terms: [acessibilidade, rampa]
  opening_hours:
    parent: facilities
    labels: {pt: Horário, en: Opening hours, fr: Horaires}
    terms: [horário de funcionamento, horário de abertura]
    positive: [alargado, amplo]
    negative: [curto, reduzido]
